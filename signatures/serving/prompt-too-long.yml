version: 1
id: serving/prompt-too-long
kind: usage
title: the request is longer than the model's context
confidence: likely
proven:
  # Otherwise the application that built the prompt is usually expected to keep it short.
  - { compare: output >= 8192, text: 'output tokens' }
  - { text: 'exceeds the available context size|exceed context window|max_tokens must be at least 1' }
patterns:
  - '(?:maximum|model.s) context length is (?:only )?(?P<limit>\d+)(?: tokens|, resulting)'
  - 'length (?:of )?(?P<length>\d+)\)? is longer than the maximum model length of (?P<limit>\d+)'
  - 'is longer than the (?:maximum model length|model.s context length)(?: \((?P<limit>\d+) tokens)?'
  - 'However, you requested (?P<output>\d+) output tokens'
  - '\(\d+ in the messages, (?P<output>\d+) in the completion\)'
  - 'request \((?P<needed>\d+) tokens\) exceeds the available context size \((?P<limit>\d+) tokens'
  - 'Requested token count exceeds the model.s maximum context length'
  - 'Input length \(\d+ tokens\) exceeds the maximum allowed length'
  - 'exceeds the available context size'
  - '[Pp]rompt is too long \(\d+ tokens'
  - 'Requested tokens \(\d+\) exceed context window'
  - 'max_tokens must be at least 1, got -\d'
  - '''max_tokens'' or ''max_completion_tokens'' is too large'
  - 'is too long and exceeds (?:limit of \d|the capacity of block_manager)'
  - 'is larger than the max context size'
doubtedBy:
  - when: { compare: length == limit }
    reason: the prompt is exactly as long as the limit
  - when: { facts: { command: 'bench(?:mark)?_\w+|vllm bench' } }
    reason: the request was made by a benchmark, which should have kept to the length asked for
  - when: { facts: { command: 'auto-truncate' } }
    reason: the command asks the server to shorten such prompts
  - when: { text: 'context_length_exceeded' }
    reason: a hosted model's limit is fixed, so the application that built the prompt should have kept to it
cause:
  - The prompt and the requested output must fit in {{limit}} tokens together, and this request needs more.
  - The prompt and the requested output must fit in the server's context length together, and this request needs more.
fix:
  - when: { compare: output >= 8192 }
    text: Lower `max_tokens`, which reserves {{output}} of the {{limit}} tokens for the answer. If the client does not let you, start the server with a longer context (`--max-model-len` or `--context-length`).
  - Start the server with a `--ctx-size` well above {{needed}}, or shorten the prompt. Parallel slots may each get only a share of it.
  - when: { text: 'available context size|max context size|[Pp]rompt is too long \(|exceed context window' }
    text: Raise the context size (`--ctx-size`), or shorten the prompt.
  - Shorten the prompt or lower `max_tokens`. If the model and memory allow it, start the server with a longer context (`--max-model-len` or `--context-length`).
projectBugIf: the request is well under the limit, or we computed `max_tokens` ourselves
source: llama.cpp b9222, the messages of llama-server
examples:
  match:
    - log: 'ValueError: This model''s maximum context length is 4096 tokens. However, you requested 5000 tokens (4000 in the messages, 1000 in the completion).'
      says: '4096'
    - 'ValueError: The decoder prompt (length 9000) is longer than the maximum model length of 8192.'
    - 'main: error: prompt is too long (900 tokens, max 508)'
    - log: 'ValueError: You passed 9000 input tokens and requested 0 output tokens. However, the model''s context length is only 8192 tokens, resulting in a maximum input length of 8192 tokens.'
      says: '8192'
    - 'error: input (1682 tokens) is larger than the max context size (1024 tokens). skipping'
    - log: 'ValueError: Prompt length of 2048 is longer than the maximum model length of 2048.'
      says: '2048'
    - |
      python benchmark_serving.py --input-len 1024
      ValueError: This model's maximum context length is 2048 tokens.
    - log: "ValueError: This model's maximum context length is 16384 tokens. However, you requested 16000 output tokens and your prompt contains at least 500 input tokens."
      says: reserves 16000 of the 16384
    - log: 'error: request (5000 tokens) exceeds the available context size (4096 tokens), try increasing it'
      says: above 5000
    - log: |
        python -m sglang.launch_server --model-path acme/tiny --allow-auto-truncate
        ValueError: The input (9000 tokens) is longer than the model's context length (8192 tokens).
      says: 'asks the server to shorten'
  miss:
    - INFO Using max model len 4096
