version: 1
id: toolchain/cuda-headers
kind: environment
title: the CUDA toolkit's headers are missing or incomplete
confidence: likely
patterns:
  - '(?:^|\s)(?P<header>(?:cuda(?:_(?:runtime|runtime_api|fp16|profiler_api|occupancy|gl_interop)|Typedefs)?|(?:cublas|curand|cusparse|cusolver|cufft|cudnn|cupti|nvrtc|nvToolsExt)(?:_v2|_api|_kernel|_version|Lt|Dn)?|nvml|nccl)\.h): (?:No such file or directory|没有那个文件或目录)'
  - '(?:^|\s)(?P<header>(?:cuda|cub|thrust|crt|nv|nvtx3)/[\w./]+): No such file or directory'
  - '(?:error: |include file: )''(?P<header>(?:cuda(?:_(?:runtime|runtime_api|fp16|profiler_api|occupancy|gl_interop)|Typedefs)?|(?:cublas|curand|cusparse|cusolver|cufft|cudnn|cupti|nvrtc|nvToolsExt)(?:_v2|_api|_kernel|_version|Lt|Dn)?|nvml|nccl)\.h)'''
when:
  text: '(?i)error|错误'
doubtedBy:
  - when:
      facts:
        gfx: 'gfx'
    reason: this is an AMD machine, where no CUDA header should be included
  - when:
      text: '\snvToolsExt\.h'
    reason: recent toolkits no longer ship this header at that path
  - when:
      text: '\s(?:cuda|cub|thrust)/'
      versions:
        cudaToolkit: '>=13'
    reason: CUDA 13 moved these headers into `include/cccl`, which the build has to add
# The project's own source also misses `cuda_runtime.h` when its build forgets the include folder.
proven:
  - text: '[\s''](?:cublas|curand|cusparse|cusolver|cufft|nvrtc)\w*\.h|\snv/target'
  - text: '-packages[/\\]'
    not:
      - text: '(?:cudnn|nccl)\w*\.h'
subject: header
cause:
  - >-
    The compiler cannot find `{{header}}`. Only part of CUDA is installed, as in a `runtime` image or a conda
    environment with just `nvcc`, or `CUDA_HOME` points elsewhere.
  - >-
    The compiler cannot find a CUDA header. Only part of CUDA is installed, or `CUDA_HOME` points elsewhere.
check:
  - ls "${CUDA_HOME:-/usr/local/cuda}/include/{{header}}"
  - ls "${CUDA_HOME:-/usr/local/cuda}/include"
confirmedBy: 'cannot access .*/include/{{header}}'
refutedBy: '^/\S+/include/{{header}}$'
fix:
  - when: { facts: { gpuVendor: 'amd' } }
    text: The report shows an AMD GPU, and this part is for NVIDIA's. Install the ROCm builds of the program and its GPU packages, or choose its HIP back end.
  - when:
      text: 'cudnn|nccl\w*\.h'
    text: >-
      cuDNN and NCCL come apart from the toolkit. Install the development package of the one named, for your CUDA
      version, and add its `include` folder to `CPATH`.
  - >-
    Install the complete toolkit (the `cuda-toolkit` package, or a `devel` image) and point `CUDA_HOME` at it.
projectBugIf: the header is in that folder, or you built with CUDA turned off
links:
  - https://docs.nvidia.com/cuda/cuda-installation-guide-linux/
examples:
  match:
    - log: 'fill.h:52:10: fatal error: curand_kernel.h: No such file or directory'
      says: curand_kernel.h
    - 'cuda_fp16.h:4100:10: fatal error: nv/target: No such file or directory'
    - "a.cpp:3:10: fatal error: 'cuda_runtime.h' file not found"
    - 'a.cu(3): fatal error C1083: Cannot open include file: ''cublas_v2.h'': No such file or directory'
    - log: 'a.cc:3:10: fatal error: nvToolsExt.h: No such file or directory'
      says: recent toolkits no longer ship this header at that path
    - log: |
        Cuda compilation tools, release 13.0, V13.0.89
        a.cc:3:10: fatal error: cuda/std/tuple: No such file or directory
      says: CUDA 13 moved these headers into `include/cccl`
  miss:
    - 'a.cpp:3:10: fatal error: numa.h: No such file or directory'
    - 'a.cu:3:10: fatal error: cuda_compat.h: No such file or directory'
    - 'a.cu:3:10: fatal error: ATen/cuda/Atomic.cuh: No such file or directory'
    - 'a.cu:3:10: fatal error: cuda_fp8.h: No such file or directory'
  confirm: "ls: cannot access '/usr/local/cuda/include/curand_kernel.h': No such file or directory"
  refute: /usr/local/cuda/include/curand_kernel.h
