version: 1
id: toolchain/cuda-toolkits-mixed
kind: environment
title: parts of two CUDA toolkits are being mixed
confidence: likely
closable: true
patterns:
  - 'Unsupported \.version\b'
  - 'CUDA compiler and CUDA toolkit headers are incompatible'
  - 'FindCUDA says CUDA version is'
  - 'Found two conflicting CUDA installs'
  - 'nvlink fatal\s{0,4}: Input file .+ newer than toolkit'
  - '\b(?:cicc|ptxas|cudafe\+\+|fatbinary|nvlink): (?:command )?not found'
keepOpenIf:
  - &fromWheels
    nearby: '(?:site|dist)-packages/(?:nvidia|triton)/'
proven:
  - text: 'Unsupported \.version|FindCUDA says|two conflicting'
    not:
      - *fromWheels
cause: >-
  `nvcc`, its helper programs and the CUDA headers must all come from one toolkit. Here they do not, which happens
  when a distribution's or conda's CUDA sits beside NVIDIA's.
check: which -a nvcc ptxas; nvcc --version; ptxas --version
fix: >-
  Put one toolkit's `bin` folder first on `PATH`, set `CUDA_HOME` to that toolkit, and build again from an empty
  build folder.
projectBugIf: the check shows a single toolkit, or our own dependencies installed the two versions
links:
  - https://docs.nvidia.com/cuda/cuda-installation-guide-linux/
examples:
  match:
    - "ptxas probe.ptx, line 9; fatal   : Unsupported .version 8.1; current version is '7.5'"
    - 'error: #error "CUDA compiler and CUDA toolkit headers are incompatible, please check your include paths"'
    - |
      /venv/lib/python3.12/site-packages/nvidia/cu13/bin/nvcc -c a.cu
      ptxas a.ptx, line 9; fatal   : Unsupported .version 9.2; current version is '9.0'
  miss:
    - 'ptxas info    : Used 32 registers'
