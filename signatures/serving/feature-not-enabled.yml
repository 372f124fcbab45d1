version: 1
id: serving/feature-not-enabled
kind: usage
title: the request needs a feature that the server was not started with
confidence: likely
closable: true
keepOpenIf:
  - text: '--is-embedding|At most 0 '
proven:
  - { not: { text: '--is-embedding|At most 0 |provide the mmproj' } }
patterns:
  - 'tool choice requires --enable-auto-tool-choice'
  - '--enable-auto-tool-choice requires --tool-call-parser'
  - 'param requires --jinja flag'
  - 'This server does not support \w+.{0,30} Start it with'
  - 'Please add .--is-embedding. when launching the server'
  - 'but LoRA is not enabled'
  - 'At most \d+ \w+\(s\) may be provided in one (?:request|prompt)'
  - 'Cannot load local files without .--allowed-local-media-path'
  - 'input is not supported - hint: if this is unexpected, you may need to provide the mmproj'
  - 'must be a subpath of .--allowed-local-media-path|The `logits_processors` argument is not supported by this server|is not allowed by this server\. See --'
  - '(?:Start it with `|param requires )--(?P<flag>[\w-]+)'
  - 'Please (?:set|add|enable) .?--(?P<flag>enable-[\w-]+).? to (?:enable|use) this feature'
supportedBy:
  - when: { text: 'requires --|Start it with' }
    reason: the server names the option that it was started without
doubtedBy:
  - when:
      text: 'provide the mmproj'
      facts:
        command: '--mmproj |-hf '
    reason: the command already loads a projector
cause: Tool calls, embeddings, adapters and extra media inputs are switched on when the server starts, and this one was not.
fix:
  - when: { text: 'Start it without' }
    text: Restart the server without the option that the message names.
  - when: { text: 'enable-auto-tool-choice' }
    text: Restart the server with `--enable-auto-tool-choice`, and with the `--tool-call-parser` that the model's page names.
  - Restart the server with `--{{flag}}`.
  - when: { text: 'At most' }
    text: Restart the server with a higher `--limit-mm-per-prompt`, or send fewer items.
  - when: { text: 'LoRA' }
    text: Restart the server with `--enable-lora`.
  - when: { text: 'mmproj' }
    text: Restart the server with the model's projector file in `--mmproj`.
  - Restart the server with the option that the message names.
projectBugIf: that option is already set
source: llama.cpp b9222, the messages of llama-server
examples:
  match:
    - 'openai.BadRequestError: Error code: 400 - "auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser to be set'
    - log: 'ValueError: At most 1 image(s) may be provided in one request.'
      says: --limit-mm-per-prompt
    - log: 'error: This server does not support completions. Start it without `--embeddings`'
      says: 'without the option'
    - |
      ./llama-server -m tiny.gguf --mmproj proj.gguf
      Traceback (most recent call last):
        File "client.py", line 9, in <module>
          ask()
      openai.InternalServerError: audio input is not supported - hint: if this is unexpected, you may need to provide the mmproj
    - 'ValueError: This model does not appear to be an embedding model by default. Please add `--is-embedding` when launching the server or try another model.'
  miss:
    - INFO "auto" tool choice has been enabled
