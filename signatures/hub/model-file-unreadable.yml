version: 1
id: hub/model-file-unreadable
kind: usage
title: the model file is missing, incomplete or not GGUF
confidence: likely
specificity: general
proven:
  - { text: 'illegal split file' }
patterns:
  - 'llama_model_loader: failed to load model from'
  - 'gguf_init_from_file\w*: failed to read (?:magic|header|key-value pairs|tensor)'
  - '(?:what\(\):|error loading model:|failed to quantize:)\s+unexpectedly reached end of file'
  - 'error loading model: read error'
  - 'tensor ''[^'']*'' has wrong size in model file'
  - 'unknown tensor ''[^'']*'' in model file'
  - 'llama_model_load: failed to read'
  - 'failed to load GGUF split from'
  - 'illegal split file'
  - 'invalid split (?:count|file)|failed to load CLIP model from \S+ Does this file exist|tensor ''[^'']*'' has invalid data'
supportedBy:
  - when: { text: 'failed to read magic|illegal split file|failed to load GGUF split|Does this file exist' }
    reason: the file is empty or absent, or is not the first part of a whole set
cause: The loader could not read this file as a model. A wrong path, an unfinished download, a missing part of a split model and a file from an incompatible converter all end here.
check:
  - when: { facts: { model: '\.gguf$' } }
    text: ls -lL {{model}}; head -c 4 {{model}} | grep GGUF || echo "not GGUF"
  - ls -lL MODEL_FILE; head -c 4 MODEL_FILE | grep GGUF || echo "not GGUF"
confirmedBy: '^not GGUF$'
fix: Check that the file exists, starts with `GGUF` and has the published size. If not, download it again or convert it with this version's script. For a split model, pass the first part.
projectBugIf: the checksum is right and another build loads the file
source: llama.cpp b9222, the messages of libllama
examples:
  match:
    - 'llama_model_load: error loading model: llama_model_loader: failed to load model from models/tiny.gguf'
    - 'llama_model_load: error loading model: invalid split count, given: 2 splits, but expected 3'
    - 'llama_model_load: error loading model: illegal split file idx: 1 (file: tiny-00002-of-00003.gguf), model must be loaded with the first split'
    - 'llama_model_load: error loading model: llama_model_loader: failed to load model from /home/me/tiny.gguf'
  miss:
    - 'llama_model_loader: loaded meta data with 24 key-value pairs and 291 tensors from models/tiny.gguf'
  confirm: not GGUF
