version: 1
id: python/install-damaged
kind: environment
title: an installed package is damaged or half removed
confidence: likely
closable: true
keepOpenIf:
  - text: 'MATCH THE HASHES|invalid ELF header'
specificity: general
proven:
  - { text: 'file too short|marshal data|bad magic number|located at|\.dist-info' }
patterns:
  - '(?:Value|Syntax)Error: source code (?:string )?cannot contain null bytes'
  - 'ImportError: bad magic number in'
  - 'EOFError: marshal data too short'
  - '\.so[\d.]{0,10}: (?:file too short|invalid ELF header)'
  - '(?P<file>/\S+\.so[\d.]{0,10}): (?:file too short|invalid ELF header)'
  - 'THESE PACKAGES DO NOT MATCH THE HASHES'
  - 'ERROR: Wheel ''[\w.-]+'' located at .+ is invalid'
  - 'ValueError: bad marshal data'
  - 'No such file or directory: ''[^'']*\.dist-info[/\\]+(?:METADATA|RECORD)'''
unless:
  - text: 'torch_extensions|\.triton/|\.cache/flashinfer'
cause: >-
  A file is not what its package shipped. An interrupted download, a full disk or two installs at once can leave it
  so.
check: head -c 64 {{file}} | grep -q ELF && echo library || echo damaged
confirmedBy:
  - output: '^damaged$'
    without: 'No such file'
refutedBy: '^library$'
fix:
  - when: { text: '\.dist-info' }
    text: Delete that `.dist-info` folder, and install the package again.
  - when: { text: 'marshal|magic number' }
    text: Delete the `__pycache__` folders and `.pyc` files of the package in the last frame. Python makes them again.
  - Reinstall the affected package with `pip install --force-reinstall --no-cache-dir`, or create the environment again.
projectBugIf: a fresh download is damaged in the same way
examples:
  match:
    - 'ImportError: /venv/lib/libdemo.so.2: file too short'
    - 'ERROR: THESE PACKAGES DO NOT MATCH THE HASHES FROM THE REQUIREMENTS FILE.'
  miss:
    - Verifying hashes
  confirm: damaged
  refute: library
