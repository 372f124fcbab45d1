version: 1
id: python/mkl-too-new
kind: environment
title: the installed MKL is too new for this PyTorch
confidence: likely
proven: true
patterns:
  - 'undefined symbol: iJIT_(?:NotifyEvent|IsProfilingActive)'
cause: This PyTorch build needs a symbol that MKL dropped in 2024.1.
check: conda list mkl
fix: Run `conda install mkl=2024.0`, or install PyTorch with `pip`.
projectBugIf: our own environment file picks these versions
examples:
  match:
    - log: 'ImportError: /env/torch/lib/libtorch_cpu.so: undefined symbol: iJIT_NotifyEvent'
      says: 'mkl=2024.0'
  miss:
    - 'ImportError: /env/lib/libdemo.so: undefined symbol: mkl_sparse_optimize'
