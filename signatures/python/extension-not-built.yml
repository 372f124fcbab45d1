version: 1
id: python/extension-not-built
kind: environment
title: the package's compiled part is missing, or a source folder hides the installed copy
confidence: likely
proven:
  # A name that ends in `_ops` is often a plain Python file, and PyTorch's own `_C` is lost in other ways.
  - { text: '[.''](?:_C|_\w+_C|_ext|\w+_cuda)''|you should not try|Failed to load PyTorch', not: { text: '''torch[.'']' } }
patterns:
  - 'No module named ''(?P<module>\w+)(?:\.\w+){0,3}\.(?:_C|_\w+_C|_ext|\w*_ops|\w+_cuda|_pywrap\w+)'''
  - 'cannot import name ''(?:_C|\w*_ops|cuda_utils)'' from (?:partially initialized module )?''(?P<module>\w+)'''
  - 'cannot import name ''_C''(?:$| from (?:partially initialized module )?''(?P<module>\w+)\.)'
  - 'NameError: name ''\w*(?:_ops|_C)'' is not defined'
  - 'you should not try to import \w+ from'
  - 'Failed to load PyTorch C extensions'
unless:
  - text: 'WARNING|Failed to import from'
  # Configuration files in the style of yacs also define a `_C`.
  - text: 'name ''_C'' from .*\bconfigs?[.'']'
supportedBy:
  - when: { text: 'you should not try to import|Failed to load PyTorch C extensions' }
    reason: the package itself noticed that it was imported from its source folder
cause: >-
  Python found the package's source without its compiled extension. That happens when you run from inside a checkout
  that was not built, or after an install on an unsupported platform that skipped the build.
check: python -c "import importlib.util as u; print('at', u.find_spec('{{module}}').origin)"
confirmedBy:
  - output: '^at \S.*\.py$'
    without: '-packages[/\\]'
refutedBy:
  - output: '^at .*-packages[/\\]'
    when: { not: { facts: { os: 'windows|macos' } } }
fix:
  - when: { text: '''vllm[.'']', facts: { os: windows } }
    text: vLLM has no Windows build, so the install left its compiled part out. Install it under WSL or on Linux.
  - when: { frames: '\.py$', not: { frames: '-packages[/\\]' } }
    text: Build the checkout as its instructions say, usually with `pip install -e .`, and watch for errors. If you installed a released package instead, run from a folder outside the checkout.
  - Run from a folder outside the checkout, or build the checkout with `pip install -e .` and watch for errors. On Windows or macOS, check first that the platform is supported.
projectBugIf: our published wheel or image gives this outside any checkout
examples:
  match:
    - "ModuleNotFoundError: No module named 'engine._C'"
    - "NameError: name 'engine_ops' is not defined"
    - 'ModuleNotFoundError: No module named ''engine._moe_C'''
    - 'ImportError: cannot import name ''cuda_utils'' from partially initialized module ''engine'' (most likely due to a circular import)'
    - log: |
        Traceback (most recent call last):
          File "/src/net/core/nn/ops.py", line 4, in <module>
            run()
        ImportError: cannot import name '_C' from partially initialized module 'core.nn' (most likely due to a circular import)
      says: 'Build the checkout'
    - 'ImportError: cannot import name ''_C'''
  miss:
    - 'ImportError: cannot import name ''_C'' from ''net.config'''
    - "ModuleNotFoundError: No module named 'engine.config'"
  confirm: at /home/me/engine/engine/__init__.py
  refute: at /venv/lib/python3.12/site-packages/engine/__init__.py
