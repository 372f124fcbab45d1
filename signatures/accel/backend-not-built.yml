version: 1
id: accel/backend-not-built
kind: usage
title: this llama.cpp build lacks the feature that the command needs
confidence: likely
proven:
  - text: 'built without|HTTPS is not supported'
patterns:
  - '(?i)not compiled with GPU offload support'
  - 'no usable GPU found, --gpu-layers option will be ignored'
  - 'llama\.cpp built without (?:libcurl|CURL|OpenSSL)'
  - 'no backends are loaded'
  - 'failed to find RPC backend|HTTPS is not supported\. Please rebuild'
doubtedBy:
  - when:
      text: 'no backends are loaded'
    reason: the calling program may have left out the call that loads them
cause: GPU back ends and downloading are chosen at build time, and back ends built as separate libraries must sit beside the program.
check: llama-cli --list-devices
fix:
  - when:
      text: 'HTTPS|built without'
    text: Install OpenSSL's development package (libcurl's for older releases) and rebuild in an empty directory. Or download the model yourself and pass its path.
  - Rebuild in an empty directory with the option that you need, such as `-DGGML_CUDA=ON`, or download the release made for your GPU and keep its files together.
projectBugIf: this is our release for that back end and its driver works
links:
  - https://github.com/ggml-org/llama.cpp/blob/master/docs/build.md
source: llama.cpp b9222, libllama.so
examples:
  match:
    - 'error: llama.cpp built without libcurl, downloading from Hugging Face not supported.'
    - 'error: failed to find RPC backend'
    - log: 'error: HTTPS is not supported. Please rebuild with one of:'
      says: 'OpenSSL'
    - 'llama_model_load_from_file_impl: no backends are loaded. hint: use ggml_backend_load() to load a backend'
  miss:
    - 'load_backend: loaded CUDA backend from /app/libggml-cuda.so'
