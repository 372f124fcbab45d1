version: 1
id: memory/gpu-already-used
kind: environment
title: another process is using part of the GPU's memory
confidence: likely
proven:
  - text: 'less than desired GPU memory utilization'
patterns:
  - 'is less than desired GPU memory utilization'
  - 'Error in memory profiling\. Initial free memory'
  - 'Free memory on device \S* ?\((?P<free>[\d.]+)/(?P<total>[\d.]+) GiB\) on startup'
supportedBy:
  - when:
      text: 'is less than desired GPU memory utilization'
    reason: the memory was already taken before the model was loaded
cause:
  - Only {{free}} of the GPU's {{total}} GiB were free at start-up, less than the share that the server asks for. Workers left over from an earlier run are a common reason.
  - At start-up the server found less free memory than it planned for, or saw the amount change. Workers left over from an earlier run are a common reason.
check:
  - when:
      not: { facts: { gpuVendor: 'amd|ascend|intel' } }
    text: 'nvidia-smi --query-gpu=memory.used,memory.total --format=csv # with the program stopped'
  - '{{gpuStatus}}'
confirmedBy: '^(?:[2-9]\d{3}|\d{5,6}) MiB, \d+ MiB$'
refutedBy:
  output: '^\d{1,2} MiB, \d+ MiB$'
  without: '^\d{3,6} MiB, '
fix:
  - Stop the other processes, or run on idle GPUs. To share this one, set `--gpu-memory-utilization` below {{free}} divided by {{total}}.
  - Stop the other processes, or run on idle GPUs. To share a GPU on purpose, lower the server's memory fraction and start the servers one after the other.
projectBugIf: the GPUs were idle just before the server started
examples:
  match:
    - 'ValueError: Free memory on device (10.2/23.6 GiB) on startup is less than desired GPU memory utilization (0.9, 21.2 GiB).'
  miss:
    - 'ValueError: token_to_kv_pool_allocator memory leak detected!'
  confirm: '13400 MiB, 24564 MiB'
  refute: '4 MiB, 24564 MiB'
