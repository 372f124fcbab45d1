version: 1
id: python/transformers-too-old
kind: environment
title: the model is newer than the installed `transformers`
confidence: possible
patterns:
  - 'but Transformers does not recognize this architecture'
  - '`rope_scaling` must be a dictionary with (?:with )?two fields'
  - 'No module named ''transformers\.models\.'
  - 'cannot import name ''\w+(?:For[A-Z]\w+|Config|Processor|Model)'' from ''transformers'''
  - 'KeyError: ''(?:llama|mistral|mixtral|gemma\w*|qwen\w+|phi\w*|deepseek\w*|glm\w*)''$'
cause:
  - >-
    Each model type needs code in `transformers`, and version {{packages.transformers}} has none for this one.
  - Each model type needs code in `transformers`, and the installed version has none for this one.
check: python -m pip show transformers
fix: >-
  Upgrade the project, which brings a newer `transformers`, or install the version that the model's page asks for.
projectBugIf: we list this model as supported but pin an older `transformers`
examples:
  match:
    - 'ValueError: The checkpoint you are trying to load has model type `qwen3` but Transformers does not recognize this architecture.'
    - "ImportError: cannot import name 'Gemma3Config' from 'transformers' (/venv/transformers/__init__.py)"
  miss:
    - "ImportError: cannot import name 'logging' from 'transformers'"
