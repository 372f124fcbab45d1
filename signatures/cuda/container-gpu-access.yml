version: 1
id: cuda/container-gpu-access
kind: environment
title: the process lost, or never had, access to one of the GPUs
confidence: certain
closable: true
keepOpenIf:
  - text: 'NVMLError_'
patterns:
  - 'Failed to initialize NVML: (?:Unknown Error|Insufficient Permissions|GPU access blocked)'
  - 'nvmlDeviceGetHandleByPciBusId\w*(?:\(\))? failed'
  - 'nvmlInit\w*(?:\(\))? failed'
  - 'NVMLError_(?:Unknown|NoPermission)'
unless:
  - text: 'version mismatch'
doubtedBy:
  - when:
      text: 'NVMLError_NoPermission'
    reason: a MIG slice refuses some queries, which the caller has to allow for
cause: NVIDIA's management library cannot open a GPU. In containers this happens when a peer's GPU was not passed in, or when a systemd reload on the host withdrew the device permissions.
check: nvidia-smi -L
fix: Restart the container, and give containers that work together access to the same GPUs. If access keeps vanishing, pass the GPUs with CDI or as explicit `--device` options.
projectBugIf: '`nvidia-smi -L` lists all the job''s GPUs in the same container'
links:
  - https://github.com/NVIDIA/cloud-native-docs/blob/28cf0979a486dd93fb24752eca28f4461cc475ed/container-toolkit/troubleshooting.md
examples:
  match:
    - 'Failed to initialize NVML: Unknown Error'
    - 'node1:20:41 [1] misc/nvmlwrap.cc:187 NCCL WARN nvmlDeviceGetHandleByPciBusId() failed: Not Found'
    - 'pynvml.NVMLError_NoPermission: Insufficient Permissions'
  miss:
    - 'Failed to initialize NVML: Driver/library version mismatch'
