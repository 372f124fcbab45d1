version: 1
id: cuda/no-driver
kind: environment
title: no working NVIDIA driver is visible to this process
confidence: likely
closable: true
keepOpenIf:
  - text: 'Found no NVIDIA driver|Library ?Not ?Found'
patterns:
  - 'Found no NVIDIA driver on your system'
  - 'NVIDIA-SMI has failed because it couldn.t communicate with the NVIDIA driver'
  - 'NVML Shared Library Not Found|NVMLError_LibraryNotFound'
  - 'NVMLError_DriverNotLoaded|nvml error: driver not loaded'
  - 'CUDA driver is a stub library'
  - 'requires use of the NVIDIA open kernel modules'
doubtedBy:
  - when:
      facts:
        gfx: 'gfx'
    reason: the machine has an AMD GPU, so NVIDIA code should not have run
  - when:
      facts:
        command: '--device[ =](?:cpu|xpu|hpu|tpu|npu|neuron|mps)'
    reason: another kind of device was chosen, so NVIDIA code should not have run
  - when:
      frames: '[/\\_](?:cpu|xpu|hpu|tpu|npu|neuron|rocm)_(?:worker|executor|model_runner)'
    reason: the trace runs through the code for another kind of device
  - when:
      facts:
        gpu: '(?i)^(?:AMD|Radeon|Intel|MI ?\d|RX ?\d)'
    reason: the GPU is not from NVIDIA, so NVIDIA code should not have run
cause:
  - when:
      text: 'open kernel modules'
    text: This GPU works only with the open kernel modules, and the proprietary ones are installed.
  - when:
      text: 'stub library'
    text: The toolkit's stub `libcuda`, which is meant only for linking, was loaded in place of the real driver.
  - CUDA could not reach a driver. Either its kernel module is not loaded, or this is a container that was started without GPUs.
check: nvidia-smi
fix:
  - when:
      text: 'open kernel modules'
    text: Install the open variant of the driver, such as `nvidia-open`, and reboot.
  - when:
      text: 'stub library'
    text: Take the `stubs` directory out of `LD_LIBRARY_PATH`. In a container, also pass the GPUs in with `--gpus all`.
  - when:
      facts:
        container: 'docker'
    text: Start the container with `--gpus all`. If `nvidia-smi` fails on the host too, reinstall the driver there and reboot.
  - Install the NVIDIA driver, or rebuild it for the running kernel, and reboot. Start containers with `--gpus all`.
projectBugIf: you chose a CPU or non-NVIDIA back end, or only imported the package
examples:
  match:
    - 'RuntimeError: Found no NVIDIA driver on your system. Please check that you have an NVIDIA GPU and installed a driver'
    - NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver. Make sure that the latest NVIDIA driver is installed and running.
    - 'pynvml.NVMLError_LibraryNotFound: NVML Shared Library Not Found'
    - log: 'RuntimeError: CUDA error: CUDA driver is a stub library'
      says: stubs
    - log: 'NVRM: installed in this system requires use of the NVIDIA open kernel modules.'
      says: 'nvidia-open'
  miss:
    - 'RuntimeError: The NVIDIA driver on your system is too old (found version 11040).'
