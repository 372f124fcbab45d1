version: 1
id: python/install-damaged
kind: environment
title: an installed package is damaged or half removed
confidence: likely
closable: true
specificity: general
keepOpenIf:
  - text: 'MATCH THE HASHES|invalid ELF header'
patterns:
  - 'ValueError: source code string cannot contain null bytes'
  - 'ImportError: bad magic number in'
  - 'EOFError: marshal data too short'
  - '\.so[\d.]{0,10}: (?:file too short|invalid ELF header)'
  - 'THESE PACKAGES DO NOT MATCH THE HASHES'
  - 'ERROR: Wheel ''[\w.-]+'' located at .+ is invalid'
unless:
  - text: 'torch_extensions|\.triton/|\.cache/flashinfer'
cause: >-
  A file is not what its package shipped. An interrupted download, a full disk or two installs at once can leave it
  so.
fix: >-
  Reinstall the affected package with `pip install --force-reinstall --no-cache-dir`, or create the environment
  again.
projectBugIf: a fresh download is damaged in the same way
examples:
  match:
    - 'ImportError: /venv/lib/libdemo.so.2: file too short'
    - 'ERROR: THESE PACKAGES DO NOT MATCH THE HASHES FROM THE REQUIREMENTS FILE.'
  miss:
    - Verifying hashes
