version: 1
id: python/interpreter-incomplete
kind: environment
title: this Python was built or installed without part of its standard library
confidence: likely
closable: true
patterns:
  - 'No module named ''(?:_lzma|_bz2|_ssl|_sqlite3|_ctypes|_tkinter|tkinter|_curses|zlib|ensurepip|encodings)'''
  - '(?:ssl module in Python|SSL module) is not available'
  - 'ensurepip is not available'
doubtedBy:
  - when:
      text: 'tkinter'
      frames: '[/\\](?:sglang|vllm)[/\\]'
    reason: a server has no use for Tk, so the import may be a slip
cause:
  - when:
      text: 'encodings'
    text: >-
      Python cannot find its own standard library, usually because `PYTHONHOME` points at another installation.
  - >-
    Python leaves out a module when its system library is missing at build time, and some distributions package such
    modules separately.
check: python -c "import ssl, lzma, bz2, sqlite3, ctypes"
fix:
  - when:
      text: 'encodings'
    text: Unset `PYTHONHOME` and `PYTHONPATH`, and create the virtual environment again.
  - when:
      text: 'ensurepip|tkinter'
    text: 'Install the separate system package: `python3-venv` or `python3-tk` on Debian and Ubuntu.'
  - >-
    Use a prebuilt Python from your distribution, conda or uv, or install the library's development package and
    build Python again.
projectBugIf: that Python comes from our image
examples:
  match:
    - "ModuleNotFoundError: No module named '_lzma'"
    - |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/vllm/models/tiny.py", line 40, in <module>
          run()
      ModuleNotFoundError: No module named '_tkinter'
  miss:
    - "ModuleNotFoundError: No module named 'lzma_extra'"
