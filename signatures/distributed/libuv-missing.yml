version: 1
id: distributed/libuv-missing
kind: environment
title: this PyTorch build lacks the store that its launcher uses by default
confidence: likely
proven: true
patterns:
  - 'use_libuv was requested but PyTorch was buil[dt] without libuv support'
cause: From 2.4, PyTorch's ranks meet through libuv, which its Windows builds leave out.
fix: Set the environment variable `USE_LIBUV=0`. If the launcher ignores it, configure it for a single GPU, or run under WSL.
projectBugIf: we start a distributed job on Windows although only one GPU is used
source: https://github.com/pytorch/pytorch/issues/139990
examples:
  match:
    - 'RuntimeError: use_libuv was requested but PyTorch was build without libuv support'
  miss:
    - 'ImportError: libuv.so.1: cannot open shared object file: No such file or directory'
