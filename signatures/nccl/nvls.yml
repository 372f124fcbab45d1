version: 1
id: nccl/nvls
kind: environment
title: NVLink multicast (NVLS) is not working on this machine
confidence: likely
proven: true
closable: true
patterns:
  - 'Failed to bind NVLink SHARP \(NVLS\) Multicast memory'
  - 'Cuda failure (?:\d+ )?''(?:invalid argument|the operation cannot be performed in the present state)'
unless:
  - text: 'Cuda failure'
    not:
      - text: 'nvls\.cc'
      - frames: 'nvls\.cc'
cause: NCCL could not set up multicast memory on the NVSwitches. Fabric Manager is usually in a bad state, for example after it was restarted without a GPU reset.
check: nvidia-smi -q | grep -A3 Fabric; systemctl status nvidia-fabricmanager
confirmedBy: 'Active: (?:inactive|failed)|State +: (?:In Progress|Not Started)'
fix: Reset the GPUs and restart Fabric Manager, or reboot. Until then, `NCCL_NVLS_ENABLE=0` lets the job run.
projectBugIf: it also fails just after a reboot with a healthy Fabric Manager
source: NCCL 2.32, libnccl.so
examples:
  match:
    - 'node1:20:41 [0] transport/nvls.cc:244 NCCL WARN Failed to bind NVLink SHARP (NVLS) Multicast memory of size 2097152 : CUDA error 1'
    - 'node1:20:41 [0] transport/nvls.cc:158 NCCL WARN Cuda failure 1 ''invalid argument'''
    - 'node1:20:41 [0] transport/nvls.cc:158 NCCL WARN Cuda failure 401 ''the operation cannot be performed in the present state'''
  miss:
    - node1:20:41 [0] NCCL INFO NVLS multicast support is available on dev 0
    - 'node1:20:41 [0] transport.cc:154 NCCL WARN Cuda failure ''invalid argument'''
  confirm: 'State                             : In Progress'
