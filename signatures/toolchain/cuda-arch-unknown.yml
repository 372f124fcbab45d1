version: 1
id: toolchain/cuda-arch-unknown
kind: environment
title: the CUDA compiler does not know this GPU architecture
confidence: likely
patterns:
  - 'Unsupported gpu architecture ''(?P<target>\w+)'''
  - 'Value ''(?P<target>(?:sm|compute)_\w{1,8})'' is not defined for option'
  - 'Unknown CUDA arch \((?P<target>[\w.+]{1,12})\)'
  - 'PTX \.version \d+\.\d+ does not support \.target (?P<target>sm_\w{1,6})'
  - 'unsupported CUDA gpu architecture: (?P<target>\w+)'
  - '''(?P<target>sm_\w{1,6})'' is not a recognized processor'
doubtedBy:
  - when:
      text: '''(?:compute|sm)_'''
    reason: the target is empty, so the build's own detection failed
  - when:
      text: '''(?:compute|sm)_[1-5]\d'''
    reason: current toolkits have dropped this target, and builds often list it by default
  - when:
      text: '''(?:compute|sm)_[67]\d'''
      versions:
        cudaToolkit: '>=13'
    reason: CUDA {{cudaToolkit}} has dropped this target, and builds often list it by default
  - when:
      text: '(?:compute|sm)_1\d\d'
      versions:
        computeCapability: '<10'
    reason: the target is newer than your GPU, so the build chose it
  - when:
      text: '(?:compute|sm)_(?:89|90)'
      versions:
        computeCapability: '<8.9'
    reason: the target is newer than your GPU, so the build chose it
proven:
  - text: 'Unsupported gpu architecture ''(?:compute|sm)_(?:8\d|90|1\d\d)'
cause:
  - when: &torch { text: 'Unknown CUDA arch' }
    text: PyTorch's build helper was asked for `{{target}}`, which is not in its list of architectures.
  - when: { facts: { gpuVendor: 'amd' } }
    text: NVIDIA's compiler was asked for `{{target}}` on a machine with an AMD GPU.
  - The compiler was asked for `{{target}}`. A toolkit knows only the GPUs released before it, and newer toolkits drop the oldest ones.
check: nvcc --version; nvcc --list-gpu-arch
confirmedBy:
  output: '^compute_\d+$'
  without: '^{{target}}$'
  when:
    text: '''compute_(?:8\d|90|1\d\d)'''
refutedBy: '^{{target}}$'
fix:
  - when: { text: 'gpu-name', facts: { gpuVendor: 'amd' } }
    text: The report shows an AMD GPU, so this Triton is the wrong build. Uninstall `triton`, and install the one that comes with PyTorch for ROCm.
  - when: { facts: { gpuVendor: 'amd' } }
    text: The report shows an AMD GPU, and this part is for NVIDIA's. Install the ROCm builds of the program and its GPU packages, or choose its HIP back end.
  - when: *torch
    text: Upgrade PyTorch, or set `TORCH_CUDA_ARCH_LIST` to an older architecture with `+PTX`, such as `8.6+PTX`.
  - when:
      text: 'gpu-name'
    text: >-
      Triton brings its own `ptxas`, which may predate your GPU. Install a toolkit that knows the GPU and `export
      TRITON_PTXAS_PATH=/usr/local/cuda/bin/ptxas`.
  - >-
    Use a toolkit that lists your GPU and put it first on `PATH`. If the target is not your GPU's, build for yours
    alone with `TORCH_CUDA_ARCH_LIST` or `CMAKE_CUDA_ARCHITECTURES`.
projectBugIf: our build adds that target without checking the toolkit's version, or this happens in our own image
examples:
  match:
    - log: "nvcc fatal   : Unsupported gpu architecture 'compute_120'"
      says: compute_120
    - log: "ptxas fatal   : Value 'sm_121a' is not defined for option 'gpu-name'"
      says: TRITON_PTXAS_PATH
    - log: 'ValueError: Unknown CUDA arch (8.9) or GPU not supported'
      says: Upgrade PyTorch
    - log: 'nvcc fatal   : Unsupported gpu architecture ''compute_'''
      says: the target is empty
    - log: 'nvcc fatal   : Unsupported gpu architecture ''compute_35'''
      says: current toolkits have dropped this target
    - log: |
        Cuda compilation tools, release 13.0, V13.0.89
        nvcc fatal   : Unsupported gpu architecture 'compute_70'
      says: CUDA 13.0 has dropped this target
    - log: |
        GPU 0: NVIDIA A100-SXM4-80GB
        nvcc fatal   : Unsupported gpu architecture 'compute_100a'
      says: the target is newer than your GPU
    - log: |
        GPU 0: NVIDIA A100-SXM4-80GB
        nvcc fatal   : Unsupported gpu architecture 'compute_90'
      says: the target is newer than your GPU
    - |
      GPU 0: NVIDIA GeForce RTX 4090
      nvcc fatal   : Unsupported gpu architecture 'compute_89'
  miss:
    - nvcc -gencode arch=compute_90,code=sm_90 -c a.cu
  confirm: "compute_80\ncompute_90"
  refute: "compute_90\ncompute_120"
