version: 1
id: cuda/libcuda-missing
kind: environment
title: the NVIDIA driver's library cannot be found
confidence: likely
proven:
  - text: 'nvidia-container-cli'
  - text: 'libnvidia-encode|libnvcuvid'
    facts: { container: '.' }
patterns:
  - 'libcuda\.so(?:\.1)?: cannot open shared object file'
  - 'libnvidia-ml\.so(?:\.1)?: cannot open shared object file'
  - 'libcuda\.so cannot found'
  - 'libcuda\.so\.1, needed by .+ not found'
  - 'NCCL WARN Failed to (?:open libnvidia-ml\.so|find CUDA library)'
  - '(?:Cannot load|Could not load dynamic library|Unable to load DLL) ''?(?:libcuda\.so\.1|nvcuda\.dll|libnvidia-encode\.so\.1|libnvcuvid\.so\.1)'
supportedBy:
  - when:
      text: 'nvidia-container-cli'
    reason: the container runtime found no driver on the host
doubtedBy:
  - when:
      text: 'cannot found|needed by|Failed to find CUDA library'
    reason: the driver may be in place, and only this way of looking for it fails
  - when:
      text: 'Could not load dynamic library'
    reason: TensorFlow says this on every machine without a GPU, and goes on
cause: This is a CUDA build, and it needs a library that comes with the NVIDIA driver, not with pip or the CUDA toolkit. The library is absent on machines without the driver and in containers that were given no GPU.
check:
  - when:
      not: { facts: { gpuVendor: 'amd|ascend|intel|apple' } }
    text: ldconfig -p | grep -E 'libcuda\.so|libnvidia-ml' || echo absent
confirmedBy:
  output: '^absent$'
  when:
    facts: { gpuVendor: nvidia }
refutedBy: 'libcuda\.so\.1 .*=> '
fix:
  - when:
      facts: { gpuVendor: 'amd|ascend|intel|apple' }
    text: This is a build for NVIDIA GPUs. Install the one for your hardware instead.
  - when:
      text: 'nvidia-container-cli'
    text: Install the NVIDIA driver on the host. On Linux, use Docker Engine itself, since Docker Desktop and the Snap package do not see the host's driver.
  - when:
      text: 'nvidia-encode|nvcuvid'
    text: Install the driver's encode and decode libraries. A container needs `NVIDIA_DRIVER_CAPABILITIES=compute,video,utility`.
  - when:
      facts: { container: '.' }
    text: Start the container with `--gpus all`. No GPU is there while an image is being built, so move that step to run time.
  - when:
      facts: { wsl: wsl }
    text: Install NVIDIA's driver in Windows, and add `/usr/lib/wsl/lib` to `LD_LIBRARY_PATH`.
  - Install the NVIDIA driver, and start containers with `--gpus all`. Without an NVIDIA GPU, use the build for your hardware.
projectBugIf: you installed the CPU or ROCm build and it still asks for this library
examples:
  match:
    - |
      GPU 0: NVIDIA A100-SXM4-80GB
      ImportError: libcuda.so.1: cannot open shared object file: No such file or directory
    - 'AssertionError: libcuda.so cannot found!'
    - 'nvidia-container-cli: initialization error: load library failed: libnvidia-ml.so.1: cannot open shared object file: no such file or directory'
  miss:
    - 'ImportError: libcudart.so.12: cannot open shared object file: No such file or directory'
  confirm: absent
  refute: 'libcuda.so.1 (libc6,x86-64) => /usr/lib/x86_64-linux-gnu/libcuda.so.1'
