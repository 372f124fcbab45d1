version: 1
id: memory/kv-cache-too-small
kind: usage
title: the context length does not fit in the GPU memory left after loading the model
confidence: likely
# If a context of under 10,000 tokens does not fit, something else has usually taken the memory.
proven:
  - text: 'max seq len \(\d{5}'
patterns:
  - 'is larger than the maximum number of tokens that can be stored in KV cache'
  - 'To serve at least one request with the model.{0,3} max seq len'
  - 'KV cache is needed, which is larger than the available KV cache memory'
  - 'can be stored in KV cache \((?P<fits>\d+)\)'
  - 'estimated maximum model length is (?P<fits>\d+)'
supportedBy:
  - when:
      facts: { command: 'vllm' }
      not: { facts: { command: 'max.model.len' } }
    reason: the command sets no context length, so the model's longest is used
cause: The server must be able to cache one request of full length. By default that is the longest context the model allows, which can be very large.
fix:
  - Set `--max-model-len {{fits}}` or less. For a longer context, raise `--gpu-memory-utilization`, or use more GPUs or a quantised model.
  - Set a smaller `--max-model-len`. For a longer context, raise `--gpu-memory-utilization`, or use more GPUs or a quantised model.
projectBugIf: the same settings fitted in an earlier release
examples:
  match:
    - 'ValueError: The model''s max seq len (32768) is larger than the maximum number of tokens that can be stored in KV cache (9000).'
    - 'ValueError: To serve at least one request with the models''s max seq len (131072), (16.00 GiB KV cache is needed, which is larger than the available KV cache memory (4.20 GiB).'
    - log: 'ValueError: 4.5 GiB KV cache is needed, which is larger than the available KV cache memory (4.0 GiB). Based on the available memory, the estimated maximum model length is 29104.'
      says: --max-model-len 29104
  miss:
    - 'ValueError: User-specified max_model_len (9000) is greater than the derived max_model_len (4096)'
