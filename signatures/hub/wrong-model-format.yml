version: 1
id: hub/wrong-model-format
kind: usage
title: the model file is not in the format that this tool reads
confidence: likely
closable: true
keepOpenIf:
  - { not: { text: '(?i)''vers''|73726576|clip' } }
proven: true
patterns:
  - 'invalid model file.*\((?:bad magic|too old|unsupported format version)'
  - '(?:gguf_init\w*|error loading model): invalid magic (?:characters|number)'
  - 'Invalid magic number; corrupt file'
  - 'unknown \(magic, version\) combination'
  - 'GGUF magic invalid'
  - 'GGUFv1 is no longer supported'
  - 'error loading model: this format is no longer supported'
  - 'unknown model architecture: ''clip'''
  - 'CLIP cannot be used as main model'
  - 'Invalid file magic\. Must be an old style ggml file'
unless:
  - text: '(?i)\.jar|\.class|\.pyc|gzip|zstd|\.zip'
cause:
  - when:
      text: '''vers''|73726576'
    text: The file is the small text pointer that `git clone` leaves when Git LFS is not installed.
  - when:
      text: '(?i)clip'
    text: This file is the vision projector (`mmproj`), not the language model.
  - The file's first bytes are not those of the expected format. It may be an older GGML file, a PyTorch or safetensors checkpoint, or a web page saved in place of the download.
check: head -c 16 MODEL_FILE | xxd
confirmedBy: '7665 7273 696f 6e20|3c21 (?:444f 4354|646f 6374)'
fix:
  - when:
      text: '''vers''|73726576'
    text: Run `git lfs pull` in the clone, or download the file itself.
  - when:
      text: '(?i)clip'
    text: Pass the language model's GGUF as the model, and this file with `--mmproj`.
  - Get the model in the format that this version expects (GGUF for current llama.cpp), or convert the original weights with the script from the same version.
projectBugIf: this version's own converter produced the file
source: llama.cpp b9222, the messages of libllama
examples:
  match:
    - 'llama_model_load: invalid model file ''models/tiny.bin'' (bad magic)'
    - 'gguf_init_from_file: invalid magic characters ''tjgg'''
    - log: 'llama_model_load: error loading model: error loading model architecture: unknown model architecture: ''clip'''
      says: --mmproj
    - log: 'gguf_init_from_file_impl: invalid magic characters: ''vers'', expected ''GGUF'''
      says: 'git lfs pull'
    - 'Exception: Invalid file magic. Must be an old style ggml file.'
  miss:
    - 'ImportError: bad magic number in ''app'': b''\x03\xf3'''
  confirm: '00000000: 7665 7273 696f 6e20 6874 7470 733a 2f2f  version https://'
