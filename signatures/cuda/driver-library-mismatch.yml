version: 1
id: cuda/driver-library-mismatch
kind: environment
title: the NVIDIA kernel module and the driver's libraries are different versions
confidence: certain
proven:
  - text: 'library version mismatch|LibRm|API mismatch|DSO version'
closable: true
keepOpenIf:
  - text: 'unsupported display driver|SYSTEM_DRIVER_MISMATCH'
patterns:
  - '[Dd]river/library version mismatch'
  - 'NVMLError_LibRmVersionMismatch'
  - 'system has unsupported display driver / cuda driver combination'
  - 'forward compatibility was attempted on non supported HW'
  - 'CUDA_ERROR_SYSTEM_DRIVER_MISMATCH|CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE'
  - 'NVRM: API mismatch: the client has the version'
  - 'kernel version \S+ does not match DSO version'
doubtedBy:
  - when:
      text: 'unsupported display driver|SYSTEM_DRIVER_MISMATCH'
      facts:
        container: 'docker|kubernetes'
    reason: an image can put its own compat libraries ahead of the host's driver
cause: The `libcuda` that was loaded does not belong to the running kernel module. This happens after a driver update without a reboot, or when a `cuda/compat` directory comes first in the library path.
check: cat /proc/driver/nvidia/version; ldconfig -p | grep libcuda.so
fix:
  - when:
      text: 'Driver/library|driver/library|LibRm|NVRM|DSO'
    text: Reboot the host, so that the updated kernel module is loaded. If the error stays, remove every NVIDIA driver package and install one version.
  - Reboot if the driver was updated. Otherwise take any `compat` directory out of `LD_LIBRARY_PATH` and `/etc/ld.so.conf.d`, and use an image whose CUDA version your driver supports.
projectBugIf: our own image puts the compat libraries first
examples:
  match:
    - 'Failed to initialize NVML: Driver/library version mismatch'
    - 'RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 803: system has unsupported display driver / cuda driver combination'
    - 'ggml_cuda_init: failed to initialize CUDA: forward compatibility was attempted on non supported HW'
    - 'nvidia-container-cli: initialization error: nvml error: driver/library version mismatch: unknown'
  miss:
    - 'Failed to initialize NVML: Unknown Error'
