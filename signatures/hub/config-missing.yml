version: 1
id: hub/config-missing
kind: usage
title: the model path does not hold a usable `config.json`
confidence: likely
proven:
  - { text: 'does not appear to have a file named config\.json' }
patterns:
  - 'does not appear to have a file named config\.json'
  - 'No such file or directory: ["'']?[^"'' ]*[/\\](?:config|params)\.json'
  - 'No supported config format found in'
  - 'Could not detect config format for no config file found'
  - 'Unrecognized model in \S+ Should have a .model_type. key'
  - 'Can.t load the configuration of '''
  - 'It looks like the config file at \S+\.json. is not a valid JSON file'
  - 'No model architectures are specified|The checkpoint you are trying to load has no model type|Unrecognized (?:image )?process(?:or|ing class) in'
  - 'Failed to load mistral ''[\w.]+'' config for model'
when:
  exception: 'Error'
unless:
  - text: '(?i)docker|mooncake|node_modules'
doubtedBy:
  - when: { text: 'No such file', not: { text: '(?i)model|checkpoint|snapshots|weights|params\.json' } }
    reason: many programs have a `config.json`, and this one is not plainly a model's
cause: The loader expects the model's own folder, with its configuration beside the weights. A parent folder, a LoRA adapter, a GGUF-only repository or an unfinished download has no valid one.
check: find -L MODEL_PATH -maxdepth 3 -name config.json -size +0 | grep . || echo absent
confirmedBy:
  - '^absent$'
  - '/snapshots/\w+/config\.json$'
fix: Point at the folder that contains `config.json`; in the Hugging Face cache that is `snapshots/REVISION`. Download the file again if it is absent or empty.
projectBugIf: the folder is complete and in a format that we document
source: huggingface/transformers, src/transformers/models/auto/configuration_auto.py
examples:
  match:
    - 'OSError: /models/tiny does not appear to have a file named config.json.'
    - 'ValueError: Unrecognized model in /models/tiny. Should have a `model_type` key in its config.json'
    - |
      Traceback (most recent call last):
        File "/src/convert_hf_to_gguf.py", line 40, in <module>
          run()
      FileNotFoundError: [Errno 2] No such file or directory: 'models/tiny/config.json'
  miss:
    - 'FileNotFoundError: [Errno 2] No such file or directory: ''tsconfig.json'''
  confirm: /cache/models--acme--tiny/snapshots/0a1b/config.json
