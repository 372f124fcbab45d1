version: 1
id: serving/dispatch-batch-too-large
kind: usage
title: a batch has more tokens than DeepEP's low-latency buffer holds
confidence: likely
proven: true
patterns:
  - 'x\.size\(0\) <= num_max_dispatch_tokens_per_rank'
cause: Low-latency mode is meant for decoding, and takes only a small number of tokens from each rank. A prefill or a large decode batch exceeds it.
fix:
  - when: { facts: { command: 'deepep-mode[ =]low_latency' }, not: { facts: { command: 'disaggregation-mode[ =]decode' } } }
    text: Use `--deepep-mode auto` on a server that also prefills.
  - Raise `SGLANG_DEEPEP_NUM_MAX_DISPATCH_TOKENS_PER_RANK`, or lower `--max-running-requests` and `--cuda-graph-max-bs`. Speculative decoding multiplies a batch by its number of draft tokens.
projectBugIf: it happens with a command from our documentation
source: https://github.com/deepseek-ai/DeepEP/issues/165
examples:
  match:
    - "RuntimeError: Failed: Assertion error deep_ep.cpp:1105 'x.size(0) == topk_idx.size(0) and x.size(0) <= num_max_dispatch_tokens_per_rank'"
  miss:
    - "RuntimeError: Failed: Assertion error deep_ep.cpp:1100 'x.dim() == 2 and x.is_contiguous()'"
