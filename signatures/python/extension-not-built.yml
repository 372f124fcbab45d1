version: 1
id: python/extension-not-built
kind: environment
title: the package's compiled part is missing, or a source folder hides the installed copy
confidence: likely
patterns:
  - 'No module named ''\w+(?:\.\w+){0,3}\.(?:_C|_\w+_C|_ext|\w*_ops|\w+_cuda|_pywrap\w+)'''
  - 'cannot import name ''(?:_C|\w*_ops|cuda_utils)'' from (?:partially initialized module )?''\w+'''
  - 'NameError: name ''\w*(?:_ops|_C)'' is not defined'
  - 'you should not try to import \w+ from'
  - 'Failed to load PyTorch C extensions'
unless:
  - text: 'WARNING|Failed to import from'
doubtedBy:
  - when:
      text: '\._\w+_C'''
    reason: this is one of several extensions, and our build may leave it out on your platform
cause: >-
  Python found the package's source without its compiled extension. That happens when you run from inside a checkout
  that was not built, or after an install on an unsupported platform that skipped the build.
check: python -c "import os, sys; print(os.getcwd(), sys.executable)"
fix: >-
  Run from a folder outside the checkout, or build the checkout with `pip install -e .` and watch for errors. On
  Windows or macOS, check first that the platform is supported.
projectBugIf: our published wheel or image gives this outside any checkout
examples:
  match:
    - "ModuleNotFoundError: No module named 'engine._C'"
    - "NameError: name 'engine_ops' is not defined"
    - 'ModuleNotFoundError: No module named ''engine._moe_C'''
    - 'ImportError: cannot import name ''cuda_utils'' from partially initialized module ''engine'' (most likely due to a circular import)'
  miss:
    - "ModuleNotFoundError: No module named 'engine.config'"
