version: 1
id: cuda/init-failed
kind: environment
title: the CUDA driver could not start
confidence: likely
proven:
  - text: 'Error 500: named symbol not found'
    facts: { container: '.' }
patterns:
  - 'CUDA unknown error - this may be due to an incorrectly set up environment'
  - 'CUDA driver initialization failed'
  - 'failed to initialize CUDA: (?:unknown error|initialization error|OS call failed)'
  - 'failed call to cuInit'
  - 'Cuda failure (?:\d+ )?''(?:initialization error|unknown error|OS call failed)'
  - 'cudaGetDeviceCount\(\).{0,160}Error (?:304|999|500|101|3): '
  - 'Test CUDA failure \S+ ''(?:initialization error|unknown error)'
  - 'CUDA failed with error (?:unknown error|initialization error)|cuda driver library init failure: 999'
unless:
  - text: 'NO_DEVICE|SYSTEM_NOT_READY|DRIVER_MISMATCH|COMPAT_NOT_SUPPORTED'
doubtedBy:
  - when:
      text: 'driver initialization failed|Error 3: '
      frames: 'multiprocessing[/\\]'
    reason: it failed in a child process, which also happens when the parent used CUDA before it forked
cause:
  - when:
      text: 'Error 500: '
    text: The container was given only part of the Windows driver.
  - The first call into the driver failed. Common reasons are an `nvidia_uvm` module that is missing or stuck after suspend, a runtime that does not match the driver, and a fork after CUDA was used.
check:
  - when:
      not:
        - facts: { wsl: wsl }
        - facts: { os: windows }
    text: nvidia-smi -L; ls /dev/nvidia-uvm
  - nvidia-smi -L
confirmedBy: 'cannot access ./dev/nvidia-uvm|^NVIDIA-SMI has failed|^Failed to initialize NVML|^No devices were found'
fix:
  - when:
      text: 'Error 500: '
    text: Update Docker Desktop or the NVIDIA Container Toolkit. Older ones do not pass in all the files of a recent Windows driver.
  - when:
      facts: { wsl: wsl }
    text: Update NVIDIA's driver in Windows, remove any Linux driver from inside WSL, and run `wsl --shutdown`.
  - Restart the host (`sudo rmmod nvidia_uvm && sudo modprobe nvidia_uvm` may be enough). Make sure that the build's CUDA version is no newer than the driver's.
projectBugIf: other CUDA programs run in the same shell
examples:
  match:
    - 'RuntimeError: CUDA unknown error - this may be due to an incorrectly set up environment, e.g. changing env variable CUDA_VISIBLE_DEVICES after program start.'
    - 'RuntimeError: CUDA driver initialization failed, you might not have a CUDA gpu.'
    - node1:20:20 [0] enqueue.cc:74 NCCL WARN Cuda failure 'initialization error'
    - 'RuntimeError: Unexpected error from cudaGetDeviceCount(). Did you run some cuda functions before calling NumCudaDevices() that might have already set an error? Error 304: OS call failed or operation not supported on this OS'
    - 'failed call to cuInit: CUDA_ERROR_UNKNOWN: unknown error'
    - log: 'RuntimeError: Unexpected error from cudaGetDeviceCount(). Did you run some cuda functions before calling NumCudaDevices() that might have already set an error? Error 500: named symbol not found'
      says: 'Docker Desktop'
    - 'RuntimeError: Unexpected error from cudaGetDeviceCount(). Did you run some cuda functions before calling NumCudaDevices() that might have already set an error? Error 101: invalid device ordinal'
    - 'node1: Test CUDA failure common.cu:941 ''initialization error'''
    - log: |
        OS: Windows 11
        RuntimeError: CUDA driver initialization failed, you might not have a CUDA gpu.
      says: 'Restart the host.'
  miss:
    - 'RuntimeError: CUDA error: misaligned address'
  confirm: "ls: cannot access '/dev/nvidia-uvm': No such file or directory"
