version: 1
id: nccl/version-mismatch
kind: environment
title: the ranks run different versions of NCCL
confidence: certain
proven: true
closable: true
patterns:
  - 'Mismatched NCCL version detected'
cause: Every rank must load the same NCCL release, and the message names two that differ.
check: pip list | grep -i nccl; ldconfig -p | grep nccl
fix: Use the same image or packages on every node, with the same `LD_LIBRARY_PATH` and `LD_PRELOAD`.
projectBugIf: all ranks run in one image of ours
examples:
  match:
    - 'node1:20:41 [0] init.cc:1042 NCCL WARN Mismatched NCCL version detected : rank 8 version 22703 rank 0 version 22602'
  miss:
    - 'NCCL version 2.27.3+cuda12.9'
