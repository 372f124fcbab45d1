version: 1
id: python/local-file-shadows
kind: environment
title: a file of yours has the same name as a package
confidence: possible
patterns:
  - 'partially initialized module ''(?P<module>\w+)'' has no attribute'
  - 'cannot import name ''\w+'' from partially initialized module ''(?P<module>\w+)'''
  - '''(?P<module>\w+)'' is not a package'
  - 'consider renaming ''[^'']+'' since it has the same name'
  - 'cannot import name ''\w+'' from ''(?P<module>\w+)'' \(unknown location\)'
unless:
  - text: 'site-packages|dist-packages|''torchvision''|''triton'''
  - text: 'import name ''(?:_C|\w*_ops|cuda_utils)'''
supportedBy:
  - when:
      text: 'consider renaming'
    reason: Python itself points at a file with the same name
  - when:
      text: '''(?:vllm|sglang|openai|torch|transformers|numpy|gguf)'' is not a package|[/\\](?:vllm|sglang|openai|torch|transformers|numpy|gguf)\.py\)'
    reason: a single file was imported under the name of a package
  - when:
      text: 'unknown location'
    reason: Python found a folder of that name with no package in it
cause:
  - when:
      text: 'unknown location'
    text: A folder named `{{module}}` in your working directory hides the real package, or an uninstall left it half removed.
  - >-
    Python looks beside your script first, so a file such as `{{module}}.py` there is imported in place of the real
    package.
  - Python looks beside your script first, so a file there can be imported in place of the real package.
check: python -c "import importlib.util as u; print(u.find_spec('{{module}}').origin)"
fix:
  - when:
      text: 'unknown location'
    text: Run from another folder. If that does not help, reinstall the package.
  - Rename that file and delete the `__pycache__` folder beside it.
projectBugIf: the path is inside our installed package, which would make it a real import cycle
examples:
  match:
    - "ModuleNotFoundError: No module named 'openai.types'; 'openai' is not a package"
    - "ImportError: cannot import name 'LLM' from partially initialized module 'engine' (most likely due to a circular import) (/home/me/engine.py)"
    - log: 'ImportError: cannot import name ''LLM'' from ''engine'' (unknown location)'
      says: 'another folder'
  miss:
    - "ImportError: cannot import name 'Layer' from partially initialized module 'engine.layers'"
