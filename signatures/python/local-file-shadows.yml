version: 1
id: python/local-file-shadows
kind: environment
title: a file of yours has the same name as a package
confidence: possible
proven:
  - { text: 'consider renaming .* since' }
  - { text: '''(?:vllm|sglang|openai|ollama|torch|transformers|numpy|gguf)'' is not a package|[/\\](?:vllm|sglang|openai|ollama|torch|transformers|numpy|gguf)\.py\)' }
  - { text: 'partially initialized module ''(?:random|json|csv|email|logging|math|queue|socket|string|time|token|types|requests|openai|ollama)''' }
patterns:
  - 'partially initialized module ''(?P<module>\w+)'' has no attribute'
  - 'cannot import name ''\w+'' from partially initialized module ''(?P<module>\w+)'''
  - 'partially initialized module ''(?P<module>\w+)'' from ''[^'']+'' has no attribute'
  - '''(?P<module>\w+)'' is not a package'
  - 'consider renaming ''[^'']*?(?P<module>\w+)\.py'' (?:since|if) it has the same name'
  - 'cannot import name ''\w+'' from ''(?P<module>\w+)'' \(unknown location\)'
unless:
  - text: 'site-packages|dist-packages|''torchvision''|''triton'''
  - text: 'import name ''(?:_C|\w*_ops|cuda_utils)'''
supportedBy:
  - when: { text: 'consider renaming .* since' }
    reason: Python itself points at a file with the same name
  - when:
      text: '''(?:vllm|sglang|openai|ollama|torch|transformers|numpy|gguf)'' is not a package|[/\\](?:vllm|sglang|openai|ollama|torch|transformers|numpy|gguf)\.py\)'
    reason: a single file was imported under the name of a package
  - when: { text: 'partially initialized module ''(?:random|json|csv|email|logging|math|queue|socket|string|time|token|types|requests|pandas|numpy|openai|ollama)''' }
    reason: this library has no import cycle of its own
cause:
  - when:
      text: 'unknown location'
    text: A folder named `{{module}}` in your working directory hides the real package, or an uninstall left it half removed.
  - >-
    Python looks beside your script first, so a file such as `{{module}}.py` there is imported in place of the real
    package.
  - Python looks beside your script first, so a file there can be imported in place of the real package.
check: python -c "import importlib.util as u; print('at', u.find_spec('{{module}}').origin)"
confirmedBy:
  - output: '^at None$|^at (?:.*[/\\])?{{module}}\.py$'
    without: '-packages[/\\]|[/\\](?:python3\.\d+|Lib)[/\\]'
refutedBy: '^at .*(?:-packages|[/\\]python3\.\d+|\\Lib)[/\\]'
fix:
  - when: { text: 'unknown location' }
    text: Run from another folder, one that has no `{{module}}` folder in it. If that does not help, reinstall the package.
  - Rename your `{{module}}.py`, and delete the `__pycache__` folder beside it.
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
  confirm: at /home/me/openai.py
  refute: at /venv/lib/python3.12/site-packages/openai/__init__.py
