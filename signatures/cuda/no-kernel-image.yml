version: 1
id: cuda/no-kernel-image
kind: environment
title: this build has no kernels for your GPU's architecture
confidence: possible
patterns:
  - 'no kernel image is available'
  - 'cudaErrorNoKernelImageForDevice|CUDA_ERROR_NO_BINARY_FOR_GPU'
  - 'with CUDA capability sm_\d+ is not compatible with the current PyTorch installation'
  - '(?:CUDA error|Cuda failure)(?: \d+)?.{0,60}(?:invalid device function|named symbol not found)'
  - 'has no device code compatible with CUDA arch'
unless:
  - text: 'HIP error|ROCm error'
supportedBy:
  - when:
      versions:
        computeCapability: '<7.5'
    reason: the GPU has compute capability {{computeCapability}}, which current builds mostly leave out
  - when:
      text: 'Cuda failure (?:\d+ )?'''
    reason: NCCL's own releases cover the current GPUs, so this copy was built for others
  - when:
      text: 'invalid device function'
      facts:
        gfx: '^gfx1'
    reason: this is how a HIP build reports a GPU target that it was not compiled for
  - when:
      text: 'invalid device function'
      facts:
        gpu: '(?i)radeon|^RX ?\d'
    reason: this is how a HIP build reports a GPU target that it was not compiled for
doubtedBy:
  - when:
      versions:
        computeCapability: '>=8.0,<=9.0'
    reason: compute capability {{computeCapability}} is one that published builds normally cover
  - when:
      text: 'has no device code compatible'
    reason: the program chose a kernel that it does not build for this GPU
cause:
  - when:
      facts:
        gpu: '(?i)radeon|^RX ?\d'
    text: HIP builds keep CUDA's name in their messages. This one was not compiled for the `gfx` target of the AMD GPU that it picked.
  - CUDA kernels are compiled for a list of GPU generations, and compute capability {{computeCapability}} is not on the list of the library that failed.
  - CUDA kernels are compiled for a list of GPU generations, and yours is not on the list of the library that failed. The GPU is either older or newer than that build.
check: nvidia-smi --query-gpu=name,compute_cap --format=csv
fix:
  - when:
      facts:
        gfx: 'gfx'
    text: On an AMD GPU, build with `GPU_TARGETS={{gfx}}`, or use a release that lists that target.
  - when:
      facts:
        gpu: '(?i)radeon|^RX ?\d'
    text: Build with `GPU_TARGETS` set to the target that `rocminfo` shows, and hide an integrated GPU with `HIP_VISIBLE_DEVICES`.
  - Install a build that covers your GPU, or compile it with your compute capability in `TORCH_CUDA_ARCH_LIST`, `CMAKE_CUDA_ARCHITECTURES` or `NVCC_GENCODE`. RTX 50 and other Blackwell cards need CUDA 12.8 or later.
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
  miss:
    - 'RuntimeError: HIP error: invalid device function'
