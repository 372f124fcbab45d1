version: 1
id: accel/musa-driver
kind: environment
title: the MUSA driver and toolkit do not match
confidence: certain
proven:
  - text: 'unsupported display driver'
closable: true
patterns:
  - 'failed to initialize MUSA: '
  - 'unsupported display driver / musa driver combination'
  - 'libmusa(?:rt)?\.so[.\d]*: cannot open shared object file'
cause: The Moore Threads runtime could not start. Each MUSA SDK release works only with its own driver release, and containers need the vendor's container toolkit.
check: mthreads-gmi; musa_version_query
fix: Install the driver that belongs to the SDK version of this build or image, and reboot.
projectBugIf: your driver is the one that we document
examples:
  match:
    - 'ggml_cuda_init: failed to initialize MUSA: system has unsupported display driver / musa driver combination'
  miss:
    - 'ggml_cuda_init: found 1 MUSA devices:'
