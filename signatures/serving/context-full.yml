version: 1
id: serving/context-full
kind: usage
title: the context is too small for the work in progress
confidence: possible
patterns:
  - 'failed to find free space in the KV cache'
  - 'KV cache is full - try increasing it via the context size'
  - 'Context size has been exceeded'
  - 'you need at least \d+ tokens to evaluate perplexity'
  - 'failed to find a memory slot for batch of size|failed to find available cells in kv cache|context full and context shift is disabled|n_kv_req > n_ctx|required KV cache size is not big enough'
supportedBy:
  - when:
      text: 'you need at least'
    reason: the test file is shorter than two contexts
cause:
  - when:
      text: 'perplexity'
    text: Perplexity needs at least two contexts' worth of text, and the file is shorter than that.
  - All parallel requests share the context (`--ctx-size`), and together they have filled it.
fix:
  - when:
      text: 'perplexity'
    text: Use a longer file, or a smaller `--ctx-size`.
  - Raise `--ctx-size`, allow fewer parallel requests, or limit the output with `--n-predict`.
projectBugIf: the requests together are well below the context size
source: llama.cpp b9222, the messages of llama-server
examples:
  match:
    - 'update_slots: failed to decode the batch: KV cache is full - try increasing it via the context size, i = 0, n_batch = 1, ret = 1'
    - 'main: error: n_kv_req > n_ctx, the required KV cache size is not big enough'
  miss:
    - 'llama_kv_cache_init: CPU KV buffer size = 256.00 MiB'
