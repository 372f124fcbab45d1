version: 1
id: python/optional-dependency-missing
kind: environment
title: this feature needs a package that is not installed
confidence: possible
specificity: general
patterns:
  - '(?:Import|ModuleNotFound|Runtime|Value|Assertion)Error: .*(?:[Pp]lease (?:re)?install|`pip install|[Ii]nstall it (?:with|via|using)|[Tt]ry .?pip install)'
  - '(?:Import|ModuleNotFound|Runtime|Value)Error: .*\w (?:is|are|was) not installed'
  - 'requires the \w+ library but it was not found in your environment'
  - 'requires the following packages that were not found in your environment'
  - '''ModuleNotFoundError'' object has no attribute'
  - 'MissingDependency\w{0,9}: '
  - '(?:Import|Value|Runtime)Error: .*\w module was not found'
  - '(?:Import|ModuleNotFound|Runtime|Value)Error: .*(?:[Yy]ou (?:need to|must|can|should)|[Mm]ake sure (?:to|you)) (?:have )?install'
unless:
  - text: '(?i)mooncake|socks|undefined symbol|cannot open shared'
supportedBy:
  - when:
      text: 'This modeling file requires'
    reason: code that came with the model needs this package
  - when:
      text: 'install .?[\w-]+\[\w'
    reason: the message names an extra that the default install leaves out
  - when:
      text: '[Pp]lease install .*pip install'
      frames: '[/\\](?:sglang|vllm)[/\\]'
    reason: the server treats this package as optional, and gives the command that adds it
  - when:
      text: 'HF_HUB_ENABLE_HF_TRANSFER'
    reason: an environment variable asks for this package
cause: The program tried to use an optional package and could not import it, or found the wrong version.
check: python -m pip list
fix: >-
  Install what the message names, in the environment that runs the program. If it is there already, import it by
  hand to see why it does not load.
projectBugIf: the package imports by hand, or our default install should have included it
examples:
  match:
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
