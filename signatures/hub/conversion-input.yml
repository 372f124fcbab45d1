version: 1
id: hub/conversion-input
kind: usage
title: the converter does not handle this kind of checkpoint
confidence: possible
proven:
  - { text: '\.(?:qweight|qzeros|g_idx|absmax|SCB)\b|lora_[AB]|vocab size is set to -1' }
patterns:
  - 'Can not map tensor '''
  - 'Unexpected tensor name: '
  - '(?i)vocab size mismatch \(model has'
  - 'The model.s vocab size is set to -1'
  - 'Can.t find model in directory'
  - 'failed to guess ''n_(?:ctx|vocab)'''
  - 'BPE pre-tokenizer was not recognized'
  - 'Quant method is not yet supported|Found multiple models in|Expected added token IDs to be sequential|Expected the \d+ added token ID\(s\) to be sequential'
  - 'Exception: unknown format: |Don.t know how to handle data type|Failed to detect model architecture|Missing or incomplete model files|Mismatch between weight map and model parts'
  - 'KeyError: ''tok_embeddings\.weight'''
supportedBy:
  - when: { text: '\.(?:qweight|qzeros|g_idx|absmax|SCB)\b|lora_[AB]' }
    reason: the tensor belongs to a quantised checkpoint or a LoRA adapter
  - when: { text: 'vocab size is set to -1|Can.t find model in directory|Missing or incomplete model files' }
    reason: the message says what the model's own folder lacks
cause:
  - when:
      text: 'Can.t find model in directory|Missing or incomplete model files'
    text: The converter did not find all the weight files in that folder.
  - when:
      text: '(?i)vocab'
    text: The vocabulary size in the model's configuration does not agree with its tokenizer files.
  - The checkpoint holds something that the conversion script does not know. Quantised checkpoints, unmerged LoRA adapters and changed tokenizers are the common cases.
fix:
  - when:
      text: 'Can.t find model in directory|Missing or incomplete model files'
    text: Give the folder that holds the weights, and download any that are missing.
  - when:
      text: '(?i)vocab'
    text: Use the tokenizer files published with these weights, including `added_tokens.json`, and put the true `vocab_size` in the configuration.
  - Convert the original unquantised Hugging Face model with the latest `convert_hf_to_gguf.py`. Merge a LoRA adapter first, or convert it with `convert_lora_to_gguf.py`.
projectBugIf: this is an unmodified model that we list as supported
examples:
  match:
    - 'ValueError: Can not map tensor ''model.layers.0.mlp.up_proj.qweight'''
    - log: 'Exception: Vocab size mismatch (model has 32016, but models/tokenizer.model has 32000).'
      says: added_tokens.json
    - 'ValueError: Missing or incomplete model files: [''model-00002-of-00004.safetensors'']'
    - log: 'Exception: Can''t find model in directory models/7B'
      says: 'download any'
  miss:
    - 'RuntimeError: Can not map memory region'
