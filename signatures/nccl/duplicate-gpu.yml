version: 1
id: nccl/duplicate-gpu
kind: usage
title: two ranks are using the same GPU
confidence: likely
proven:
  - facts: { gpuCount: '^1$' }
patterns:
  - 'Duplicate GPU detected'
  - 'Multiple Ranks are using the same GPU'
supportedBy:
  - when:
      facts:
        gpuCount: '^1$'
    reason: only one GPU is listed
doubtedBy:
  - when:
      frames: '[/\\]ray[/\\]'
    reason: Ray decides which GPUs its workers see
cause: NCCL needs a separate GPU for each rank. Either there are more ranks than GPUs, or the ranks did not select their device and all ended up on the first one.
check: nvidia-smi -L
fix: Start at most one process per GPU, and call `torch.cuda.set_device(local_rank)` or `cudaSetDevice` before the first collective. MIG slices of one card count as the same GPU.
projectBugIf: our launcher assigns the devices and there are enough of them
examples:
  match:
    - 'Duplicate GPU detected : rank 1 and rank 0 both on CUDA device 1000'
    - 'node1:20:41 [0] init.cc:1141 NCCL WARN Multiple Ranks are using the same GPU/Partition. Set NCCL_MULTI_RANK_GPU_ENABLE=1 to enable this configuration.'
  miss:
    - node1:20:41 [0] NCCL INFO Setting affinity for GPU 0 to ffff
