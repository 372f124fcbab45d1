version: 1
id: serving/draft-vocabulary
kind: usage
title: the draft model has another vocabulary than the main model
confidence: likely
proven:
  - { text: 'must (?:closely )?match|not compatible with the target' }
patterns:
  - 'draft model (?:vocab|(?:special|bos|eos) tokens) .*must (?:closely )?match'
  - 'the draft model ''[^'']*'' is not compatible with the target model'
  - 'assert all\(vocab_sizes\[0\] == vocab_size|Target and draft model should have the same vocabulary size'
unless:
  - text: 'tokens will be translated'
cause: The main model checks the draft model's tokens one by one, so both must use the same tokenizer.
fix: Use a smaller model of the same family and generation as the draft model.
projectBugIf: the two models share one tokenizer
examples:
  match:
    - 'main: error: draft model vocab must match target model to use speculation but token 5 content differs'
    - 'srv load_model: the draft model ''a.gguf'' is not compatible with the target model ''b.gguf'''
  miss:
    - 'srv load_model: the draft model ''a.gguf'' is not compatible with the target model ''b.gguf''. tokens will be translated between the draft and target models.'
