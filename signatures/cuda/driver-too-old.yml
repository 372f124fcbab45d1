version: 1
id: cuda/driver-too-old
kind: environment
title: the NVIDIA driver is older than this build needs
confidence: certain
proven:
  - not: { text: 'nsufficient' }
  - facts: { gpuVendor: nvidia }
closable: true
keepOpenIf:
  - text: 'PTX|Ptx|nsufficient|unsatisfied condition|nvenc'
    not: { compare: driverCuda < torchCuda }
patterns:
  - 'The NVIDIA driver on your system is too old'
  - 'CUDA driver version is insufficient for CUDA runtime version'
  - 'cudaErrorInsufficientDriver'
  - 'the provided PTX was compiled with an unsupported toolchain'
  - 'CUDA_ERROR_UNSUPPORTED_PTX_VERSION|cudaErrorUnsupportedPtxVersion'
  - 'unsatisfied condition: cuda>='
  - 'Driver does not support the required nvenc API version|minimum required Nvidia driver for nvenc is'
supportedBy:
  - when:
      compare: driverCuda < torchCuda
    reason: the driver supports CUDA {{driverCuda}}, but this torch was built for {{torchCuda}}
  - when:
      compare: driverCuda < cudaToolkit
    reason: the driver supports CUDA {{driverCuda}}, but the toolkit is {{cudaToolkit}}
doubtedBy:
  - when:
      text: 'nsufficient'
      compare: driverCuda >= torchCuda
    reason: the driver can run this torch, so another package seems to have brought a newer CUDA
  - when:
      facts: { gpuVendor: 'amd|ascend|intel|apple' }
    reason: the runtime says the same where there is no NVIDIA driver at all
cause:
  - when:
      compare: driverCuda < torchCuda
    text: Driver {{driver}} supports CUDA {{driverCuda}}, but this torch was built for {{torchCuda}}.
  - when:
      compare: driverCuda < cudaToolkit
    text: Driver {{driver}} supports CUDA {{driverCuda}}, but the toolkit is version {{cudaToolkit}}.
  - The program was built with a newer CUDA than the driver supports. The "CUDA Version" that `nvidia-smi` prints is the newest one that it can run.
check: nvidia-smi
confirmedBy:
  - output: 'CUDA Version: \d'
    when: { compare: driverCuda < torchCuda }
  - output: 'CUDA Version: \d'
    when: { compare: driverCuda < cudaToolkit }
refutedBy:
  output: 'CUDA Version: \d'
  when:
    compare: driverCuda >= torchCuda
    not: { compare: driverCuda < cudaToolkit }
fix:
  - when: { facts: { gpuVendor: 'amd' } }
    text: The report shows an AMD GPU, and this part is for NVIDIA's. Install the ROCm builds of the program and its GPU packages, or choose its HIP back end.
  - when:
      facts: { wsl: wsl }
    text: Upgrade NVIDIA's driver in Windows, not inside WSL. Or use a wheel or image built for an older CUDA.
  - Upgrade the driver on the host, or use a wheel or image built for CUDA {{driverCuda}} or older.
  - Upgrade the driver on the host, or use a wheel or image built for an older CUDA. A container also needs `--gpus all`, without which it sees no driver.
projectBugIf: your driver meets the minimum that we document
links:
  - https://docs.nvidia.com/deploy/cuda-compatibility/minor-version-compatibility.html
examples:
  match:
    - |
      CUDA used to build PyTorch: 12.4
      RuntimeError: The NVIDIA driver on your system is too old (found version 11040).
    - 'RuntimeError: CUDA error: CUDA driver version is insufficient for CUDA runtime version'
    - 'RuntimeError: CUDA error: the provided PTX was compiled with an unsupported toolchain.'
    - 'nvidia-container-cli: requirement error: unsatisfied condition: cuda>=12.8, please update your driver to a newer version'
  miss:
    - 'RuntimeError: CUDA error: an illegal memory access was encountered'
  confirm: '| NVIDIA-SMI 470.82.01    Driver Version: 470.82.01    CUDA Version: 11.4     |'
  refute: '| NVIDIA-SMI 570.86.15    Driver Version: 570.86.15    CUDA Version: 12.8     |'
