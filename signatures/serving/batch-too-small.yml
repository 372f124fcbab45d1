version: 1
id: serving/batch-too-small
kind: usage
title: the batch size is too small for this input
confidence: likely
proven:
  - { text: 'is too large to process' }
  - { text: 'max_num_batched_tokens \(', facts: { command: 'max.num.batched.tokens' } }
patterns:
  - 'input.{0,30} is too large to process\. increase the physical batch size'
  - 'max_num_batched_tokens \(\d+\) (?:is smaller than|must be greater than or equal to)'
  - 'exceeds the pre-allocated encoder cache size'
  - 'is larger than max_num_batched_tokens'
  - 'non-causal attention requires n_ubatch >= n_tokens'
  - 'encoder requires n_ubatch >= n_tokens'
  - 'GGML_ASSERT.{0,80}n_tokens(?:_all)? <= (?:cparams\.)?n_batch|Chunked MM input disabled but max_tokens_per_mm_item'
  - 'input \((?P<needed>\d+) tokens\) is too large to process'
  - 'max_num_batched_tokens \(\d+\) is smaller than max_model_len \((?P<length>\d+)\)'
supportedBy:
  - when: { text: 'max_num_batched_tokens \(', facts: { command: 'max.num.batched.tokens' } }
    reason: the command sets this batch size itself
doubtedBy:
  - when:
      text: 'GGML_ASSERT'
    reason: an assertion stopped the program, where it should have reported an error
cause: This input has to be processed in a single step, and the configured batch holds fewer tokens than that.
fix:
  - Start the server with `-ub {{needed}} -b {{needed}}` or more, or split the input.
  - when: { text: 'physical batch|n_ubatch' }
    text: Raise `-ub` and the batch size to at least the length of your longest input, or split the input.
  - Pass `--max-num-batched-tokens {{length}}`, lower `--max-model-len`, or turn on chunked prefill.
  - Raise `--max-num-batched-tokens`, lower `--max-model-len`, or turn on chunked prefill.
projectBugIf: it happens with default settings and a short input
source: llama.cpp b9222, the messages of llama-server
examples:
  match:
    - log: 'error: input is too large to process. increase the physical batch size'
      says: -ub
    - 'ValueError: max_num_batched_tokens (2048) is smaller than max_model_len (8192).'
    - 'llama-context.cpp:900: GGML_ASSERT(n_tokens_all <= cparams.n_batch) failed'
    - |
      vllm serve acme/tiny --max-num-batched-tokens 512
      ValueError: max_num_batched_tokens (512) is smaller than max_model_len (8192).
    - log: 'error: input (900 tokens) is too large to process. increase the physical batch size (current batch size: 512)'
      says: -ub 900
  miss:
    - INFO Chunked prefill is enabled with max_num_batched_tokens=2048.
