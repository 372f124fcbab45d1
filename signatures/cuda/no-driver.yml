version: 1
id: cuda/no-driver
kind: environment
title: no working NVIDIA driver is visible to this process
confidence: likely
proven:
  - text: 'open kernel modules'
  - text: 'Found no NVIDIA driver'
    facts: { gpuVendor: 'nvidia|amd' }
closable: true
keepOpenIf:
  - text: 'Found no NVIDIA driver|Library ?Not ?Found'
patterns:
  - 'Found no NVIDIA driver on your system'
  - 'NVML Shared Library Not Found|NVMLError_LibraryNotFound'
  - 'CUDA driver is a stub library'
  - 'requires use of the NVIDIA open kernel modules'
  - 'NVMLError_DriverNotLoaded'
doubtedBy:
  - when:
      facts: { gpuVendor: 'amd|ascend|intel|apple' }
      not: { text: 'Found no NVIDIA driver' }
    reason: the GPU is not from NVIDIA, so NVIDIA code should not have run
  - when:
      facts:
        command: '--device[ =](?:cpu|xpu|hpu|tpu|npu|neuron|mps)'
    reason: another kind of device was chosen, so NVIDIA code should not have run
cause:
  - when:
      text: 'open kernel modules'
    text: This GPU works only with the open kernel modules, and the proprietary ones are installed.
  - when:
      text: 'stub library'
    text: The toolkit's stub `libcuda`, which is meant only for linking, was loaded in place of the real driver.
  - CUDA could not reach a driver. Either its kernel module is not loaded, or this is a container that was started without GPUs.
check: nvidia-smi
confirmedBy: '^NVIDIA-SMI has failed|^Failed to initialize NVML'
refutedBy:
  output: 'Driver Version: \d'
  when:
    not: { text: 'stub library' }
fix:
  - when:
      facts: { gpuVendor: 'amd|ascend|intel|apple' }
    text: The installed torch is a build for NVIDIA GPUs. Replace it with the one for your hardware.
  - when:
      text: 'open kernel modules'
    text: Install the open variant of the driver, such as `nvidia-open`, and reboot.
  - when:
      text: 'stub library'
    text: Take the `stubs` directory out of `LD_LIBRARY_PATH`. In a container, also pass the GPUs in with `--gpus all`.
  - when:
      facts: { container: '.' }
    text: Start the container with `--gpus all`. If the host sees no GPU either, repair its driver first.
  - when:
      facts: { wsl: wsl }
    text: Install NVIDIA's driver in Windows, not inside WSL, and make sure that the distribution runs under WSL 2.
  - Install the NVIDIA driver and restart, and start containers with `--gpus all`. Without an NVIDIA GPU, choose the CPU as the device.
projectBugIf: you chose a CPU or non-NVIDIA back end, or only imported the package
examples:
  match:
    - 'RuntimeError: Found no NVIDIA driver on your system. Please check that you have an NVIDIA GPU and installed a driver'
    - 'pynvml.NVMLError_LibraryNotFound: NVML Shared Library Not Found'
    - log: 'RuntimeError: CUDA error: CUDA driver is a stub library'
      says: stubs
    - log: 'NVRM: installed in this system requires use of the NVIDIA open kernel modules.'
      says: 'nvidia-open'
  miss:
    - 'RuntimeError: The NVIDIA driver on your system is too old (found version 11040).'
  confirm: NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver.
  refute: '| NVIDIA-SMI 570.86.15    Driver Version: 570.86.15    CUDA Version: 12.8     |'
