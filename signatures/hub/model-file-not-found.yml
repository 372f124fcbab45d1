version: 1
id: hub/model-file-not-found
kind: usage
title: there is no model file at the given path
confidence: likely
closable: true
keepOpenIf:
  - { text: 'NO_SUCHFILE' }
proven:
  - { text: 'No such file|cannot find|does not exist|NO_SUCHFILE' }
patterns:
  - 'failed to open (?:GGUF file )?''?\S+\.(?:gguf|bin|ggml)''?(?:: | \('')?(?:No such file|The system cannot find)'
  - '(?:llama_model_load|gguf_init_from_file|llama_model_quantize)\w*: failed to open (?:GGUF file )?'''
  - 'error loading model: failed to open '
  - 'No such file or directory: ["'']?[^"'' ]*\.gguf'
  - 'Model path does not exist: '
  - 'failed to open (?:GGUF file )?''?(?P<file>[\w./-]+\.(?:gguf|bin))(?:''|: No such)'
  - 'NO_SUCHFILE : Load model from '
unless:
  - text: 'Permission denied'
doubtedBy:
  - when:
      text: '[^\x00-\x7F]'
      facts:
        os: 'windows'
    reason: the path has characters outside ASCII, which programs often mishandle on Windows
  - when:
      text: '(?:\.cache|Caches|Local)[/\\]llama\.cpp'
    reason: the file is in the download cache, so fetching it was our job
cause:
  - when: { text: 'models/7B/ggml-model' }
    text: This path is only an example and the default. No model comes with the program.
  - The file could not be opened. Relative paths start from the current directory.
check:
  - ls -L {{file}} || echo absent
  - ls -L MODEL_FILE || echo absent
confirmedBy: '^absent$'
refutedBy:
  - output: '^{{file}}$'
    when: { not: { facts: { container: '.' } } }
fix:
  - when: { text: 'NO_SUCHFILE' }
    text: Download the model file to that path, or give the full path of the one that you have.
  - Download or convert the model first, and pass the file's full path. In a container, use the path inside the mount.
projectBugIf: the file exists and is readable, for example under a path with non-ASCII characters
examples:
  match:
    - 'llama_model_load: error loading model: failed to open models/tiny.gguf: No such file or directory'
    - 'gguf_init_from_file: failed to open GGUF file ''models/tiny.gguf'''
    - 'gguf_init_from_file: failed to open GGUF file ''/home/me/.cache/llama.cpp/tiny.gguf'' (No such file or directory)'
    - 'gguf_init_from_file: failed to open GGUF file ''C:\modèles\tiny.gguf'''
  miss:
    - 'error: failed to open file ''prompts/chat.txt'''
  confirm: absent
  refute: models/tiny.gguf
