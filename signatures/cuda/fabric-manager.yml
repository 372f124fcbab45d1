version: 1
id: cuda/fabric-manager
kind: environment
title: NVIDIA Fabric Manager is not running
confidence: certain
proven: true
closable: true
patterns:
  - '(?i)(?:error|failure|cuda).{0,40}system not yet initialized'
  - 'CUDA_ERROR_SYSTEM_NOT_READY|cudaErrorSystemNotReady'
cause: On machines with NVSwitch, CUDA refuses to start (error 802) until Fabric Manager has set up the links. The service stops when its version differs from the driver's.
check: systemctl status nvidia-fabricmanager
confirmedBy: 'Active: (?:failed|inactive)|nvidia-fabricmanager\S* could not be found'
refutedBy: 'Active: active \(running\)'
fix:
  - On the host, install the `nvidia-fabricmanager` package of exactly version {{driver}}, and start its service. A virtual machine also needs the NVSwitches passed through.
  - On the host, install the `nvidia-fabricmanager` package with exactly the driver's version, and start its service. A virtual machine also needs the NVSwitches passed through.
projectBugIf: we supply the machine image
examples:
  match:
    - 'RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 802: system not yet initialized'
  miss:
    - 'RuntimeError: CUDA error: initialization error'
  confirm: 'Active: failed (Result: exit-code)'
  refute: 'Active: active (running) since Mon'
