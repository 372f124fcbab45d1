version: 1
id: toolchain/cuda-home-malformed
kind: environment
title: '`CUDA_HOME` holds a list of folders instead of one'
confidence: certain
closable: true
proven: true
patterns:
  - 'No such file or directory: ''[^'' ]*:/[^'' ]*cuda[^'' ]*/bin/nvcc'
  - ': :/usr/local/cuda[\w.-]{0,10}/bin/nvcc: (?:not found|No such file)'
  - '/cuda[\w.-]{0,10}:/bin/nvcc'
cause: '`CUDA_HOME` was extended like `PATH`, so the path to `nvcc` now contains a colon.'
check: echo $CUDA_HOME
fix: >-
  Set it to a single folder, such as `export CUDA_HOME=/usr/local/cuda`, and correct the line in your shell profile.
projectBugIf: one of our scripts or images sets it that way
source: https://github.com/NVIDIA/apex/issues/368
examples:
  match:
    - "FileNotFoundError: [Errno 2] No such file or directory: ':/usr/local/cuda/bin/nvcc'"
    - 'error: [Errno 2] No such file or directory: ''/usr/local/cuda-12.4:/bin/nvcc'''
  miss:
    - "FileNotFoundError: [Errno 2] No such file or directory: '/usr/local/cuda/bin/nvcc'"
