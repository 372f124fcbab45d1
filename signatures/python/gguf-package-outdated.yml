version: 1
id: python/gguf-package-outdated
kind: environment
title: the installed `gguf` package is older than the script that uses it
confidence: likely
proven: true
patterns:
  - 'type object ''MODEL_(?:ARCH|TENSOR)'' has no attribute'
  - '''GGUFWriter'' object has no attribute ''add_'
  - 'module ''gguf(?:\.\w+)?'' has no attribute'
  - 'cannot import name ''\w+'' from ''gguf[.'']'
cause: The conversion scripts need the `gguf-py` folder of their own checkout. A script that was copied out of it falls back on the installed package, which lags behind.
check: python -c "import gguf; print(gguf.__file__)"
confirmedBy: '-packages[/\\]gguf[/\\]'
refutedBy: 'gguf-py[/\\]gguf[/\\]'
fix: Run the script from inside a whole, current llama.cpp checkout, or run `pip install ./gguf-py` there.
projectBugIf: it happens inside a clean checkout, or with the version that we pin
examples:
  match:
    - 'AttributeError: type object ''MODEL_ARCH'' has no attribute ''NEWNET'''
    - 'AttributeError: ''GGUFWriter'' object has no attribute ''add_vocab_size'''
    - 'AttributeError: module ''gguf'' has no attribute ''Metadata'''
    - 'ImportError: cannot import name ''BaseVocab'' from ''gguf'''
  miss:
    - 'AttributeError: ''LlamaModel'' object has no attribute ''gguf_writer'''
  confirm: /venv/lib/python3.11/site-packages/gguf/__init__.py
  refute: /src/llama.cpp/gguf-py/gguf/__init__.py
