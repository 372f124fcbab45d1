version: 1
id: python/transformers-too-old
kind: environment
title: the model is newer than the installed `transformers`
confidence: likely
proven:
  # Other model types often need their authors' own code, which no upgrade brings.
  - { text: '[`''](?:llama4?|mllama|mistral3?|mixtral|gemma\dn?|gemma|qwen\d(?:_5)?(?:_vl)?(?:_moe)?|phi3?)[`'']|name ''(?:Qwen|Gemma|Llama|Mistral)\w+''|rope_scaling', not: [{ frames: '[/\\](?:sglang|vllm)[/\\]' }, { facts: { modelServer: '.' } }] }
patterns:
  - 'but Transformers does not recognize this architecture'
  - 'has model type `(?P<type>[\w-]+)` but Transformers'
  - '`rope_scaling` must be a dictionary with (?:with )?two fields'
  - 'No module named ''transformers\.models\.'
  - 'cannot import name ''\w+(?:For[A-Z]\w+|Config|Processor|Model)'' from ''transformers'''
  - 'KeyError: ''(?:llama|mistral|mixtral|gemma\w*|qwen\w+|phi\w*|deepseek\w*|glm\w*)''$'
doubtedBy:
  - when: { frames: '[/\\](?:sglang|vllm)[/\\]' }
    reason: the server pins `transformers`, so a model that it cannot read is one that it has yet to support
  - when: { facts: { command: 'sglang|vllm' } }
    reason: the command starts a server, which pins `transformers`
cause:
  - Your `transformers` {{packages.transformers}} has no code for the model type `{{type}}`.
  - The installed `transformers` has no code for the model type `{{type}}`.
  - Each model type needs code in `transformers`, and the installed version has none for this one.
check: python -m pip show transformers; python -m pip check
confirmedBy: 'has requirement transformers.* but you have transformers '
refutedBy:
  - output: '^Version: \S+\.dev'
    without: 'but you have transformers '
fix: >-
  Run `python -m pip install --upgrade transformers`, or install the version that the model's page asks for. A model
  of the last few weeks may need the development version, and one with a type of its own needs its authors' code.
projectBugIf: we list this model as supported but pin an older `transformers`
source: huggingface/transformers, src/transformers/models/auto/configuration_auto.py
examples:
  match:
    - 'ValueError: The checkpoint you are trying to load has model type `qwen3` but Transformers does not recognize this architecture.'
    - "ImportError: cannot import name 'Gemma3Config' from 'transformers' (/venv/transformers/__init__.py)"
    - |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/vllm/config.py", line 40, in load
          run()
      ValueError: The checkpoint you are trying to load has model type `newnet` but Transformers does not recognize this architecture.
  miss:
    - "ImportError: cannot import name 'logging' from 'transformers'"
  confirm: tuner 0.9.0 has requirement transformers>=4.51, but you have transformers 4.40.0.
  refute: 'Version: 5.1.0.dev0'
