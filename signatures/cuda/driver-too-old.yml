version: 1
id: cuda/driver-too-old
kind: environment
title: the NVIDIA driver is older than this build needs
confidence: likely
closable: true
keepOpenIf:
  - text: 'PTX|Ptx'
    compare: driverCuda >= torchCuda
patterns:
  - 'The NVIDIA driver on your system is too old'
  - 'CUDA driver version is insufficient for CUDA runtime version'
  - 'cudaErrorInsufficientDriver'
  - 'the provided PTX was compiled with an unsupported toolchain'
  - 'CUDA_ERROR_UNSUPPORTED_PTX_VERSION|cudaErrorUnsupportedPtxVersion'
  - 'unsatisfied condition: cuda>='
supportedBy:
  - when:
      compare: driverCuda < torchCuda
    reason: the driver supports CUDA {{driverCuda}}, but this torch was built for {{torchCuda}}
  - when:
      compare: driverCuda < cudaToolkit
    reason: the driver supports CUDA {{driverCuda}}, but the toolkit is {{cudaToolkit}}
doubtedBy:
  - when:
      text: 'insufficient for CUDA runtime|InsufficientDriver'
      versions:
        driverCuda: '>=12'
        torchCuda: '<13'
    reason: the driver can run this torch, so another package seems to have brought a newer CUDA
  - when:
      text: 'insufficient for CUDA runtime|InsufficientDriver'
      versions:
        driverCuda: '>=13'
        torchCuda: '<14'
    reason: the driver can run this torch, so another package seems to have brought a newer CUDA
cause:
  - when:
      compare: driverCuda < torchCuda
    text: Driver {{driver}} supports CUDA {{driverCuda}}, but this torch was built for {{torchCuda}}.
  - when:
      compare: driverCuda < cudaToolkit
    text: Driver {{driver}} supports CUDA {{driverCuda}}, but the toolkit is version {{cudaToolkit}}.
  - The program was built with a newer CUDA than the driver supports. The "CUDA Version" that `nvidia-smi` prints is the newest one that it can run.
check: nvidia-smi
fix:
  - Upgrade the driver on the host, or use a wheel or image built for CUDA {{driverCuda}} or older.
  - Upgrade the driver on the host, or use a wheel or image built for an older CUDA. Data-centre GPUs can use the `cuda-compat` package instead.
projectBugIf: your driver meets the minimum that we document
links:
  - https://docs.nvidia.com/deploy/cuda-compatibility/minor-version-compatibility.html
  - https://github.com/vllm-project/vllm/blob/main/docs/usage/troubleshooting.md
examples:
  match:
    - 'RuntimeError: The NVIDIA driver on your system is too old (found version 11040).'
    - 'RuntimeError: CUDA error: CUDA driver version is insufficient for CUDA runtime version'
    - 'RuntimeError: CUDA error: the provided PTX was compiled with an unsupported toolchain.'
    - 'nvidia-container-cli: requirement error: unsatisfied condition: cuda>=12.8, please update your driver to a newer version'
  miss:
    - 'RuntimeError: CUDA error: an illegal memory access was encountered'
