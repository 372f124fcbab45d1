version: 1
id: cuda/libcuda-missing
kind: environment
title: the NVIDIA driver's library cannot be found
confidence: possible
patterns:
  - 'libcuda\.so(?:\.1)?: cannot open shared object file'
  - 'libnvidia-ml\.so(?:\.1)?: cannot open shared object file'
  - 'libcuda\.so cannot found'
  - 'libcuda\.so\.1, needed by .+ not found'
  - 'NCCL WARN Failed to (?:open libnvidia-ml\.so|find CUDA library)'
supportedBy:
  - when:
      facts:
        gpu: '(?i)nvidia|geforce|tesla|rtx'
    reason: the machine has an NVIDIA GPU, so the driver's library should be there
  - when:
      text: 'nvidia-container-cli'
    reason: the container runtime found no driver on the host
doubtedBy:
  - when:
      facts:
        gfx: 'gfx'
    reason: the machine has an AMD GPU, so NVIDIA code should not have been loaded
  - when:
      text: 'cannot found|needed by|Failed to find CUDA library'
    reason: the driver may be in place, and only this way of looking for it fails
cause: This is a CUDA build, and it needs a library that comes with the NVIDIA driver, not with pip or the CUDA toolkit. The library is absent on machines without the driver and in containers that were given no GPU.
check: ldconfig -p | grep -E 'libcuda\.so|libnvidia-ml'
fix: Install the driver, and start containers with `--gpus all`. If the library exists, add its directory to `LD_LIBRARY_PATH`. Without an NVIDIA GPU, use the build for your hardware.
projectBugIf: you installed the CPU or ROCm build and it still asks for this library
examples:
  match:
    - 'ImportError: libcuda.so.1: cannot open shared object file: No such file or directory'
    - 'AssertionError: libcuda.so cannot found!'
    - 'nvidia-container-cli: initialization error: load library failed: libnvidia-ml.so.1: cannot open shared object file: no such file or directory'
  miss:
    - 'ImportError: libcudart.so.12: cannot open shared object file: No such file or directory'
