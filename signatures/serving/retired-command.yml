version: 1
id: serving/retired-command
kind: usage
title: the llama.cpp program in the command is not built, or has been renamed
confidence: likely
closable: true
keepOpenIf:
  - text: 'open file|No such file|not found'
proven: true
patterns:
  - 'The binary ''\S+'' is deprecated'
  - '"\S*quantize\S*" script was not found'
  - 'can.t open file ''[^'']*llama\.cpp[/\\]+(?:convert|convert-hf-to-gguf|convert-pth-to-ggml|quantize)\.py'''
  - '\./(?:[\w./-]*/)?(?:quantize|llama-(?:quantize|cli|server|bench)): (?:No such file or directory|not found)'
cause: Older guides use names that have since changed. The programs are now called `llama-*` and are built into `build/bin`, and the converter is `convert_hf_to_gguf.py`.
check: ls build/bin
fix: Build with `cmake -B build && cmake --build build --config Release`, run the programs from `build/bin`, and follow the README of the version that you checked out.
projectBugIf: our current documentation still gives that command
links:
  - https://github.com/ggml-org/llama.cpp/blob/master/docs/build.md
  - https://github.com/ggml-org/llama.cpp/blob/master/examples/deprecation-warning/README.md
source: ggml-org/llama.cpp, examples/deprecation-warning/deprecation-warning.cpp
examples:
  match:
    - 'python3: can''t open file ''/src/llama.cpp/convert.py'': [Errno 2] No such file or directory'
    - 'bash: ./quantize: No such file or directory'
  miss:
    - 'bash: ./run.sh: No such file or directory'
