version: 1
id: cuda/container-gpu-access
kind: environment
title: the process lost, or never had, access to one of the GPUs
confidence: likely
proven:
  - text: 'Failed to initialize NVML: (?:Unknown Error|Insufficient Permissions)'
    facts: { container: '.' }
closable: true
keepOpenIf:
  - text: 'NVMLError_|Insufficient Permissions'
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
cause:
  - when:
      text: 'PciBusId'
    text: NCCL looked up another rank's GPU, which this container cannot see.
  - when:
      text: 'Permission|access blocked'
    text: This user or container may not open the GPU's device files.
  - NVIDIA's management library cannot open a GPU. A running container loses its GPUs like this when systemd reloads on the host.
check: nvidia-smi -L
confirmedBy: '^Failed to initialize NVML: (?:Unknown|Insufficient|GPU access)'
refutedBy:
  output: '^GPU \d+: .*UUID'
  when:
    not: { text: 'PciBusId' }
fix:
  - when:
      text: 'PciBusId'
    text: Give containers that work together the same GPUs, and choose among them with `CUDA_VISIBLE_DEVICES`. Or give each container its own host name.
  - when:
      text: 'access blocked'
    text: Update the Windows driver and WSL, and start the container with `--gpus all`.
  - when:
      text: 'Permission'
    text: Add the group that owns `/dev/nvidia0` on the host, by its number, with `--group-add`. Under SELinux, the container also needs `--security-opt label=disable`, which weakens security.
  - Create the container again. If access keeps vanishing, pass the GPUs with CDI, or set Docker's cgroup driver to `cgroupfs`.
projectBugIf: '`nvidia-smi -L` lists all the job''s GPUs in the same container'
links:
  - https://github.com/NVIDIA/cloud-native-docs/blob/28cf0979a486dd93fb24752eca28f4461cc475ed/container-toolkit/troubleshooting.md
source: NVIDIA/cloud-native-docs, container-toolkit/troubleshooting.md
examples:
  match:
    - 'Failed to initialize NVML: Unknown Error'
    - 'node1:20:41 [1] misc/nvmlwrap.cc:187 NCCL WARN nvmlDeviceGetHandleByPciBusId() failed: Not Found'
    - 'pynvml.NVMLError_NoPermission: Insufficient Permissions'
  miss:
    - 'Failed to initialize NVML: Driver/library version mismatch'
  confirm: 'Failed to initialize NVML: Unknown Error'
  refute: 'GPU 0: NVIDIA L4 (UUID: GPU-0a1b)'
