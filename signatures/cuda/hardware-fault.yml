version: 1
id: cuda/hardware-fault
kind: environment
title: the GPU reported a hardware fault
confidence: certain
closable: true
keepOpenIf:
  - text: 'NVLink'
patterns:
  - 'uncorrectable (?:ECC|NVLink) error'
  - 'CUDA_ERROR_ECC_UNCORRECTABLE|cudaErrorECCUncorrectable'
  - 'GPU has fallen off the bus'
  - 'Unable to determine the device handle for GPU'
  - 'GPU is lost\b|NVMLError_GpuIsLost'
cause: The driver detected failing GPU memory, a bad link, or a GPU that stopped answering. Power, heat and worn hardware are the usual reasons.
check: nvidia-smi -q -d ECC,ROW_REMAPPER; dmesg | grep -i xid
fix: Reset the GPU or power-cycle the machine. If the error returns, move to another GPU and give the Xid lines to whoever maintains the hardware.
projectBugIf: the same step fails this way on several different machines
examples:
  match:
    - 'RuntimeError: CUDA error: uncorrectable ECC error encountered'
    - 'Unable to determine the device handle for GPU0000:3B:00.0: Unknown Error'
    - 'RuntimeError: CUDA error: uncorrectable NVLink error detected during the execution'
  miss:
    - 'RuntimeError: CUDA error: unspecified launch failure'
