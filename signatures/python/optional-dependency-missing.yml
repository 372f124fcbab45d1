version: 1
id: python/optional-dependency-missing
kind: environment
title: this feature needs a package that is not installed
confidence: possible
specificity: general
proven:
  - { text: 'This modeling file requires|HF_HUB_ENABLE_HF_TRANSFER|Missing optional dependency' }
patterns:
  - '(?:Import|ModuleNotFound|Runtime|Value|Assertion)Error: .*(?:[Pp]lease (?:re)?install|`pip install|[Ii]nstall it (?:with|via|using)|[Tt]ry .?pip install)'
  - '(?:Import|ModuleNotFound|Runtime|Value)Error: .*\w (?:is|are|was) not installed'
  - 'requires the \w+ library but it was not found in your environment'
  - 'requires the following packages that were not found in your environment'
  - '''ModuleNotFoundError'' object has no attribute'
  - 'MissingDependency\w{0,9}: '
  - '(?:Import|Value|Runtime)Error: .*\w module was not found'
  - '(?:Import|ModuleNotFound|Runtime|Value)Error: .*(?:[Yy]ou (?:need to|must|can|should)|[Mm]ake sure (?:to|you)) (?:have )?install'
  - 'ImportError: Missing optional dependency ''(?P<module>[\w-]+)'''
  - '(?:Import|ModuleNotFound|Runtime|Value)Error: .*\bpip3? install (?:-U |--upgrade )?[''"]?(?P<module>\w[\w-]*)'
  - 'FeatureNotFound: Couldn.t find a tree builder with the features you requested: (?P<module>lxml|html5lib)'
  - 'ImportError: Unable to find a usable engine; tried using: ''(?P<module>pyarrow)'''
unless:
  - text: '(?i)mooncake|socks|undefined symbol|cannot open shared'
supportedBy:
  - when: { text: 'This modeling file requires' }
    reason: code that came with the model needs this package
  - when: { text: 'install .?[\w-]+\[\w' }
    reason: the message names an extra that the default install leaves out
  - when: { text: 'HF_HUB_ENABLE_HF_TRANSFER' }
    reason: an environment variable asks for this package
  - when: { text: '[Pp]lease install .*pip install', frames: '[/\\](?:sglang|vllm)[/\\]' }
    reason: the server treats this package as optional, and gives the command that adds it
lookup: { table: modules, key: module }
cause: The program tried to use an optional package and could not import it, or found the wrong version.
check:
  - when: { facts: { installer: uv } }
    text: uv pip show {{package}}
  - python -m pip show {{package}}
  - python -m pip list
confirmedBy:
  - output: 'Package\(s\) not found'
    when: { text: 'This modeling file requires|HF_HUB_ENABLE_HF_TRANSFER|optional' }
refutedBy:
  - output: '^Version: \d'
    when: { not: { text: '[<>=]=|latest|-U |upgrade|\[\w' } }
fix:
  - when: { text: 'install .?[\w-]+\[\w' }
    text: Install the extra that the message names, in the environment that runs the program. Put the name in quotes, as in `pip install "NAME[EXTRA]"`.
  - when: { not: { text: '[<>=]=|latest|-U |upgrade' } }
    text: Run `{{install}}` in the environment that runs the program. In a notebook, restart the kernel afterwards.
  - >-
    Install what the message names, at the version that it gives, in the environment that runs the program. If it is
    there already, import it by hand to see why it does not load.
projectBugIf: the package imports by hand, or our default install should have included it
source: huggingface/transformers, src/transformers/dynamic_module_utils.py
examples:
  match:
    - log: "ImportError: Missing optional dependency 'openpyxl'.  Use pip or conda to install openpyxl."
      says: python -m pip install openpyxl
    - 'ImportError: Please install bitsandbytes>=0.45 to use this quantizer.'
    - 'ImportError: LlamaTokenizer requires the SentencePiece library but it was not found in your environment.'
    - 'ImportError: You need to install tiktoken to read this tokenizer.'
    - 'ImportError: Please install vllm[audio] for audio support'
    - 'ImportError: This modeling file requires the following packages that were not found in your environment: einops.'
    - |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/vllm/quantization.py", line 40, in <module>
          run()
      ImportError: Please install bitsandbytes>=0.45 via `pip install bitsandbytes>=0.45` to use this quantizer.
    - 'ValueError: Fast download using ''hf_transfer'' is enabled (HF_HUB_ENABLE_HF_TRANSFER=1) but ''hf_transfer'' package is not available in your environment. Try `pip install hf_transfer`.'
  miss:
    - Please install the package first, as the README says.
  confirm: 'WARNING: Package(s) not found: openpyxl'
  refute: |
    Name: openpyxl
    Version: 3.1.5
