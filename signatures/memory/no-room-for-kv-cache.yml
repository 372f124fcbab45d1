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
      facts:
        gpu: 'RTX ?[234]0\d0\b|GTX|\b(?:T4|L4|A10G?|A30)\b'
    reason: the GPU has 24 GiB or less
  - when:
      facts:
        command: 'gpu.memory.utilization[ =]0?\.[0-7]'
    reason: the command gives the server less than 80% of the GPU
cause: The server may use only a set share of the GPU's memory, and the model has used up that share.
check: '{{gpuStatus}}'
fix:
  - when:
      text: 'Mamba cache blocks'
    text: Lower `--max-num-seqs` to no more than the number of blocks in the message.
  - when:
      compare: flags.mem-fraction-static < 0.85
    text: Raise `--mem-fraction-static` from {{flags.mem-fraction-static}} to about 0.9. If that is not enough, use more GPUs (`--tp-size`) or a quantised model.
  - when:
      text: 'mem-fraction-static'
      facts: { command: 'speculative-draft|enable-dp-attention' }
    text: A draft model, and data-parallel attention, put more weights on each GPU. Use a smaller draft or a quantised model, or more GPUs.
  - when:
      text: 'mem-fraction-static'
    text: Use more GPUs (`--tp-size`) or a quantised model, and stop other processes on the GPU. If the weights only just fit, `--mem-fraction-static 0.9` may be enough.
  - when:
      compare: flags.gpu-memory-utilization < 0.9
    text: Raise `--gpu-memory-utilization` from {{flags.gpu-memory-utilization}} to 0.9 or more. Lower `--max-model-len` and `--max-num-seqs`, or use more GPUs or a quantised model.
  - Lower `--max-model-len` and `--max-num-seqs`, add `--enforce-eager`, and stop other processes on the GPU. Failing that, use more GPUs or a quantised model.
projectBugIf: the weights are much smaller than the GPU, or the same settings fitted in an earlier release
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
