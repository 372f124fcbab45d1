version: 1
id: cuda/no-kernel-image
kind: environment
title: this build has no kernels for your GPU's architecture
confidence: likely
proven:
  - not: { text: 'CUDA error.*(?:invalid device function|named symbol not found)|has no device code' }
patterns:
  - 'no kernel image is available'
  - 'cudaErrorNoKernelImageForDevice|CUDA_ERROR_NO_BINARY_FOR_GPU'
  - '(?:CUDA error|Cuda failure)(?: \d+)?.{0,60}(?:invalid device function|named symbol not found)'
  - 'has no device code compatible with CUDA arch'
  - 'with CUDA capability (?P<target>sm_\d+) is not compatible with the current PyTorch installation'
  - '(?P<series>RTX|GTX|GT|Tesla|Quadro) (?P<number>[A-Z]?\d+)[\w -]{0,30} with CUDA capability sm_\d+ is not compatible'
  - 'PyTorch no longer supports this GPU because it is too old'
unless:
  - text: 'HIP error|ROCm error'
supportedBy:
  - when:
      versions:
        computeCapability: '<7.5'
    reason: current builds mostly leave that generation out
  - when:
      versions:
        computeCapability: '>=10'
        torchCuda: '<12.8'
    reason: Blackwell GPUs need CUDA 12.8, and this torch was built for {{torchCuda}}
  - when:
      text: 'Cuda failure (?:\d+ )?'''
    reason: NCCL's own releases cover the current GPUs, so this copy was built for others
doubtedBy:
  - when:
      versions:
        computeCapability: '>=8.0,<=9.0'
    reason: compute capability {{computeCapability}} is one that published builds normally cover
  - when:
      text: 'has no device code compatible'
    reason: the program chose a kernel that it does not build for this GPU
  - when:
      text: '/hopper/|flash-mla|/sm_?90'
    reason: the kernel is written for one GPU generation, and the program chose it
cause:
  - when:
      facts: { gpuVendor: amd }
    text: HIP builds keep CUDA's name in their messages. This one was not compiled for the `gfx` target of the AMD GPU that it picked.
  - This PyTorch build does not support the {{series}} {{number}} ({{target}}).
  - This build does not support the {{gpu}}. It has no kernels for compute capability {{computeCapability}}.
  - This build does not support your GPU. It has no kernels for compute capability {{computeCapability}}.
  - This build does not support your GPU, which is older or newer than the generations that it was compiled for.
check: nvidia-smi --query-gpu=name,compute_cap --format=csv
confirmedBy: ', (?:[3-6]\.\d|7\.0)$'
refutedBy:
  output: ', (?:8\.[069]|9\.0)$'
  without: ', (?:[3-7]|1\d)\.\d$'
  when:
    not: { text: 'Cuda failure' }
fix:
  - when:
      facts: { gpuVendor: amd }
    text: Build with `GPU_TARGETS={{gfx}}`, or use a release that lists that target.
  - when:
      facts: { gpuVendor: amd }
    text: Build with `GPU_TARGETS` set to your card's target, and hide an integrated GPU with `HIP_VISIBLE_DEVICES`.
  - when:
      text: 'Cuda failure'
    text: Use an NCCL (or the PyTorch that bundles it) built for your CUDA version and GPU. From source, put your GPU in `NVCC_GENCODE`.
  - when:
      text: 'sm_1\d\d'
    text: Install torch 2.7 or later, built for CUDA 12.8 or later, and the extensions made for it.
  - when: { nearby: 'ggml|\.cu:\d', not: [{ frames: '\.py$' }, { text: '^\w*Error: |-packages[/\\]|torch' }] }
    text: Use a build that covers your GPU, or compile with its compute capability in `CMAKE_CUDA_ARCHITECTURES`. RTX 50 cards need CUDA 12.8 or later, and cards older than Turing need CUDA 12 or earlier.
  - when:
      versions: { computeCapability: '>=10' }
    text: Use wheels or an image built for CUDA 12.8 or later (13 for B300 and GB10), for torch and every kernel package. From source, set `TORCH_CUDA_ARCH_LIST={{computeCapability}}`.
  - when:
      versions: { computeCapability: '<8' }
    text: Use an earlier release or another back end that still covers this GPU. From source, try `TORCH_CUDA_ARCH_LIST={{computeCapability}}` or its `CMAKE_CUDA_ARCHITECTURES` equivalent, with CUDA 12 or older.
  - Install a build that covers your GPU, or compile with its compute capability in `TORCH_CUDA_ARCH_LIST` or `CMAKE_CUDA_ARCHITECTURES`. RTX 50 cards need CUDA 12.8 or later, and many kernels no longer cover the V100 or T4.
projectBugIf: we list your GPU as supported, or only one model or feature fails
examples:
  match:
    - 'RuntimeError: CUDA error: no kernel image is available for execution on the device'
    - node1:20:41 [0] enqueue.cc:231 NCCL WARN Cuda failure 'invalid device function'
    - 'mmq.cuh:90: ERROR: CUDA kernel mul_mat_q has no device code compatible with CUDA arch 520.'
    - log: |
        GPU: AMD Radeon RX 6700 XT
        CUDA error: invalid device function
      says: 'GPU_TARGETS'
    - log: 'RuntimeError: NVIDIA GeForce RTX 5070 Ti with CUDA capability sm_120 is not compatible with the current PyTorch installation.'
      says: does not support the RTX 5070 (sm_120)
  miss:
    - 'RuntimeError: HIP error: invalid device function'
  confirm: 'Tesla V100-SXM2-16GB, 7.0'
  refute: 'NVIDIA A100-SXM4-80GB, 8.0'
