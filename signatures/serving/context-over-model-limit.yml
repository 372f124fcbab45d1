version: 1
id: serving/context-over-model-limit
kind: usage
title: the requested context is longer than the model supports
confidence: likely
proven:
  - { text: 'User-specified' }
patterns:
  - 'is greater than the derived (?:max_model_len|context_length)'
  - 'greater than the derived (?:max_model_len|context_length) \((?:\w+=)?(?P<limit>\d+)'
supportedBy:
  - when: { text: 'User-specified' }
    reason: the command itself asks for this length
doubtedBy:
  - when:
      text: 'Target model.s context_length'
    reason: the limit comes from the draft model, not from your setting
  - when:
      facts:
        command: 'rope.scaling|yarn|speculative'
    reason: the command extends the context or adds a draft model, so we may have derived the wrong limit
cause:
  - The model's `config.json` allows {{limit}} tokens, and the server was asked for more.
  - The model's `config.json` sets a maximum length, and the server was asked for more.
fix:
  - when: { text: 'max_model_len' }
    text: Pass `--max-model-len {{limit}}`, or leave the option out. For longer inputs, set up RoPE scaling as the model's page describes.
  - Pass `--context-length {{limit}}`, or leave the option out. For longer inputs, set up RoPE scaling as the model's page describes.
  - Lower the context option to the derived value. For longer inputs, set up RoPE scaling as the model's page describes.
projectBugIf: the model's configuration allows more than we derived, or the limit is a draft model's
examples:
  match:
    - 'ValueError: User-specified max_model_len (65536) is greater than the derived max_model_len (max_position_embeddings=8192 or model_max_length=None in model''s config.json).'
    - |
      vllm serve acme/tiny --rope-scaling yarn.json
      ValueError: User-specified max_model_len (65536) is greater than the derived max_model_len (32768)
    - log: 'ValueError: User-specified context_length (65536) is greater than the derived context_length (32768).'
      says: --context-length 32768
  miss:
    - 'ValueError: max_model_len must be positive'
