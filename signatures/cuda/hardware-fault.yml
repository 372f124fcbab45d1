version: 1
id: cuda/hardware-fault
kind: environment
title: the GPU reported a hardware fault
confidence: likely
proven:
  - text: 'fallen off the bus|GPU is lost|GpuIsLost|device handle|: 79,'
patterns:
  - 'uncorrectable (?:ECC|NVLink) error'
  - 'CUDA_ERROR_ECC_UNCORRECTABLE|cudaErrorECCUncorrectable'
  - 'GPU has fallen off the bus'
  - 'Unable to determine the device handle for GPU'
  - ': GPU is lost\b|NVMLError_GpuIsLost'
  - 'NVRM: Xid \(\S+\): (?:48|64|74|79|95),'
supportedBy:
  - when: { text: 'fallen off the bus|GPU is lost|GpuIsLost|device handle' }
    reason: no program can cause this from user space
cause: The driver detected failing GPU memory, a bad link, or a GPU that stopped answering. Power, heat and worn hardware are the usual reasons.
check: nvidia-smi --query-gpu=index,ecc.errors.uncorrected.volatile.total --format=csv; sudo dmesg | grep Xid
confirmedBy: '^\d{1,2}, [1-9]\d*$|Xid \(\S+\): (?:48|64|74|79|95),'
refutedBy:
  output: '^\d{1,2}, 0$'
  without: '^\d{1,2}, [1-9]|Xid \('
  when: { text: 'ECC' }
fix: Reset the GPU or power-cycle the machine. If the error returns, move to another GPU and give the Xid lines to whoever maintains the hardware.
projectBugIf: the same step fails this way on several different machines
examples:
  match:
    - log: 'RuntimeError: CUDA error: uncorrectable ECC error encountered'
      avoids: no program can cause
    - 'Unable to determine the device handle for GPU0000:3B:00.0: Unknown Error'
    - 'RuntimeError: CUDA error: uncorrectable NVLink error detected during the execution'
  miss:
    - 'RuntimeError: CUDA error: unspecified launch failure'
  confirm: "0, 0\n1, 4"
  refute: "0, 0\n1, 0"
