version: 1
id: python/package-too-old
kind: environment
title: an installed package is older than the code needs
confidence: likely
proven: true
patterns:
  - 'cannot import name ''(?P<name>[A-Za-z]\w*)'' from ''(?P<module>typing_extensions)'''
  - 'cannot import name ''(?P<name>(?:Async)?(?:Azure)?OpenAI)'' from ''(?P<module>openai)'' \(.*-packages'
  - 'cannot import name ''(?P<name>split_torch_state_dict_into_shards)'' from ''(?P<module>huggingface_hub)'''
subject: module
lookup: { table: modules, key: module }
cause: '`{{name}}` arrived in a later release of `{{module}}` than the one installed.'
fix:
  - Run `{{install}} --upgrade` in the environment that runs the program. In a notebook, restart the kernel afterwards.
  - Upgrade `{{module}}` in the environment that runs the program.
projectBugIf: our requirements pin that older version
source: https://github.com/ostris/ai-toolkit/issues/262
examples:
  match:
    - log: 'ImportError: cannot import name ''TypeIs'' from ''typing_extensions'' (/venv/lib/python3.11/site-packages/typing_extensions.py)'
      says: '--upgrade'
    - log: 'ImportError: cannot import name ''OpenAI'' from ''openai'' (/venv/lib/python3.11/site-packages/openai/__init__.py)'
      says: 'python -m pip install openai --upgrade'
    - 'ImportError: cannot import name ''split_torch_state_dict_into_shards'' from ''huggingface_hub'''
  miss:
    - 'ImportError: cannot import name ''_TypedDictMeta'' from ''typing_extensions'''
    - 'ImportError: cannot import name ''OpenAI'' from ''openai'' (/home/me/openai.py)'
