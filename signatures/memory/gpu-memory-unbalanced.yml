version: 1
id: memory/gpu-memory-unbalanced
kind: environment
title: the GPUs have different amounts of free memory
confidence: possible
patterns:
  - 'The memory capacity is unbalanced'
cause: SGLang stops when one GPU has much less free memory than another. Another process is using that GPU, or the cards differ in size.
check: '{{gpuStatus}}'
fix: Stop whatever else uses the GPUs. If the difference is intended, set `SGLANG_ENABLE_TP_MEMORY_INBALANCE_CHECK=0` (`SGL_DISABLE_TP_MEMORY_INBALANCE_CHECK=1` in older releases).
projectBugIf: the GPUs are alike, and were idle just before the server started
examples:
  match:
    - 'ValueError: The memory capacity is unbalanced. Some GPUs may be occupied by other processes.'
  miss:
    - 'ValueError: token_to_kv_pool_allocator memory leak detected!'
