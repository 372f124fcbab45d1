version: 1
id: hub/remote-code
kind: usage
title: the model needs its own code, which is not allowed by default
confidence: possible
proven:
  - { text: 'contains custom code|requires you to execute', facts: { command: 'vllm serve|vllm\.entrypoints|sglang\.launch_server|sglang serve' } }
patterns:
  - 'requires you to execute (?:custom code|the \w+ file in that repo)'
  - 'contains custom code which must be executed'
  - 'Please pass the argument .trust_remote_code=True.'
  - 'Failed to load the (?:model config|tokenizer|processor)\. If the \w+ is a custom'
supportedBy:
  - when:
      text: 'contains custom code|requires you to execute'
      facts:
        command: 'vllm serve|vllm\.entrypoints|sglang\.launch_server|sglang serve'
    reason: the server has an option for this, and the command leaves it out
doubtedBy:
  - when:
      facts:
        command: 'trust.remote.code'
    reason: the command already allows remote code
cause: This model ships Python files that must run for it to load, and that needs your explicit consent.
check: grep -A5 auto_map MODEL_PATH/config.json
fix: Read the code in the model's repository. If you trust it, pass `--trust-remote-code`, or `trust_remote_code=True` in Python; running that code weakens security.
projectBugIf: you already pass that option, or this tool has no way to pass it
source: huggingface/transformers, src/transformers/dynamic_module_utils.py
examples:
  match:
    - 'ValueError: The repository acme/tiny contains custom code which must be executed to correctly load the model.'
    - |
      vllm serve acme/tiny
      ValueError: Loading acme/tiny requires you to execute the configuration file in that repo on your local machine.
  miss:
    - 'INFO args: model=''acme/tiny'', trust_remote_code=True, dtype=auto'
