version: 1
id: memory/no-room-for-kv-cache
kind: usage
title: the weights leave no GPU memory for the KV cache
confidence: possible
patterns:
  - 'No available memory for the cache blocks'
  - 'Not enought? memory\. Please try to increase --mem-fraction-static'
  - 'leave no GPU memory for the KV cache'
  - 'Not enough (?:GPU )?memory (?:for|to) .{0,60}(?:mem.fraction.static|[Mm]amba|KV cache)|max_num_seqs \(\d+\) exceeds available Mamba cache blocks'
supportedBy:
  - when:
      text: 'mem-fraction-static'
    reason: the weights alone exceed the share that the server was given
  - when:
      compare: gpuMemoryMiB < 25000
    reason: the GPU has only {{gpuMemoryMiB}} MiB
  - when:
      facts:
        gpu: 'RTX ?[234]0\d0\b|GTX|\b(?:T4|L4|A10G?|A30)\b'
    reason: the GPU has 24 GiB or less
  - when:
      facts:
        command: 'gpu.memory.utilization[ =]0?\.[0-7]'
    reason: the command gives the server less than 80% of the GPU
  - when:
      text: 'Mamba cache blocks'
    reason: each running request needs a block of its own, and fewer fit than are allowed
cause: The server may use only a set share of the GPU's memory, and the model has used up that share.
check: nvidia-smi
fix:
  - when:
      text: 'Mamba cache blocks'
    text: Lower `--max-num-seqs` to no more than the number of blocks in the message.
  - when:
      text: 'mem-fraction-static'
    text: Raise `--mem-fraction-static` and stop other processes on the GPU. If it is already near 0.9, use more GPUs (`--tp`) or a quantised model.
  - Raise `--gpu-memory-utilization`, lower `--max-model-len` and `--max-num-seqs`, and stop other processes on the GPU. Failing that, use more GPUs or a quantised model.
projectBugIf: the weights are much smaller than the GPU, or the same settings fitted in an earlier release
links:
  - https://github.com/vllm-project/vllm/blob/main/docs/configuration/conserving_memory.md
examples:
  match:
    - 'ValueError: No available memory for the cache blocks. Try increasing `gpu_memory_utilization` when initializing the engine.'
    - log: 'RuntimeError: Not enough memory. Please try to increase --mem-fraction-static.'
      says: --tp
    - 'ValueError: max_num_seqs (256) exceeds available Mamba cache blocks (90).'
    - |
      vllm serve acme/tiny --gpu-memory-utilization 0.4
      ValueError: No available memory for the cache blocks.
    - |
      GPU 0: NVIDIA GeForce RTX 4090
      ValueError: No available memory for the cache blocks.
    - 'ValueError: Loaded weights leave no GPU memory for the KV cache under --mem-fraction-static=0.3.'
  miss:
    - 'RuntimeError: Prefill out of memory. Try to lower your batch size.'
