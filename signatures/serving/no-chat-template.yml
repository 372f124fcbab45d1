version: 1
id: serving/no-chat-template
kind: usage
title: the model has no chat template that fits this request
confidence: likely
closable: true
keepOpenIf:
  - text: 'template is not supported|no longer allowed|Cannot use|is not set'
proven:
  - { text: 'no longer allowed|Cannot use|is not set|Structured content|try using --jinja' }
patterns:
  - 'default chat template is no longer allowed'
  - 'Cannot use (?:apply_chat_template\(\)|chat template functions) because'
  - 'Structured content requests not supported with HuggingFace Chat Templates'
  - 'Chat template \S+ is not a built-in template name'
  - 'The supplied chat template.* (?:looks like a file path|appears path-like)'
  - 'the supplied chat template is not supported|tokenizer\.chat_template is not set'
  - 'the supplied chat template path doesn.t exist'
  - 'this custom template is not supported, try using --jinja'
cause:
  - when:
      text: 'custom template'
    text: Without `--jinja`, only a fixed list of chat templates is understood, and this one is not on it.
  - Chat requests need a template that turns messages into a prompt. Base models usually ship none, and a template passed by name or path must exist on the server.
check: grep -l chat_template MODEL_PATH/*.json; ls MODEL_PATH/*.jinja
fix:
  - when:
      text: 'custom template'
    text: Add `--jinja` to the command.
  - Use the model's instruct or chat variant, pass a template with `--chat-template`, or call `/v1/completions`.
projectBugIf: the model ships a template that we do not load
examples:
  match:
    - 'ValueError: As of transformers v4.44, default chat template is no longer allowed, so you must provide a chat template if the tokenizer does not define one.'
    - 'error: the supplied chat template is not supported: my-template'
    - log: 'what():  this custom template is not supported, try using --jinja'
      says: 'Add `--jinja`'
  miss:
    - INFO Using default chat template from the tokenizer
