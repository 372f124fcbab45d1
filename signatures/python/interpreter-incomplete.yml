version: 1
id: python/interpreter-incomplete
kind: environment
title: this Python was built or installed without part of its standard library
confidence: likely
closable: true
keepOpenIf:
  - { text: 'tkinter' }
  - { facts: { container: '.' } }
proven:
  - { not: { text: '_curses|dbm|encodings|Fatal Python error' } }
patterns:
  - 'No module named ''(?:_lzma|_bz2|_ssl|_sqlite3|_ctypes|_tkinter|tkinter|_curses|zlib|ensurepip|encodings|_dbm|_gdbm)'''
  - '(?:ssl module in Python|SSL module) is not available'
  - 'ensurepip is not available'
  - 'Fatal Python error: (?:init_fs_encoding|initfsencoding|Py_Initialize): (?:failed to get the Python codec|[Uu]nable to (?:load the file system codec|get the locale encoding))'
  - 'Fatal Python error: Failed to import encodings module'
  - 'No module named _?(?:tkinter|ssl|sqlite3|bz2)$'
supportedBy:
  - when: { text: '''(?:_lzma|_bz2|_ssl|_sqlite3|_ctypes|zlib)''|is not available' }
    reason: every complete Python has this module
doubtedBy:
  - when: { text: '_curses', facts: { os: windows } }
    reason: Python for Windows has no `curses`, so the program should not count on it
cause:
  - when: { text: 'encodings|Fatal Python error' }
    text: Python cannot find its own standard library, usually because `PYTHONHOME` points at another installation.
  - Python leaves out a module when its system library is missing at build time, and some distributions package such modules separately.
check:
  - when: { text: 'encodings|Fatal Python error' }
    text: python -E -c "import os; print('PYTHONHOME is', os.getenv('PYTHONHOME'))"
  - when: { text: 'tkinter' }
    text: python -c "import tkinter; print('complete')"
  - python -c "import ssl, lzma, bz2, sqlite3, ctypes, ensurepip; print('complete')"
confirmedBy:
  - '^PYTHONHOME is (?:[/.]|\w:)'
  - 'No module named ''(?:_\w+|tkinter|ensurepip)'''
refutedBy: '^complete$|^PYTHONHOME is None$'
fix:
  - when: { text: 'encodings|Fatal Python error' }
    text: Unset `PYTHONHOME` and `PYTHONPATH`. If that is not enough, create the virtual environment again.
  - when: { text: 'ensurepip' }
    text: Run `sudo apt-get install python3-venv`, and create the environment again.
  - when: { text: 'tkinter', facts: { os: macos } }
    text: Run `brew install python-tk`, for the version of Python that you use.
  - when: { text: 'tkinter', facts: { os: windows } }
    text: Run Python's installer again with the "tcl/tk and IDLE" option. The embeddable package has no Tk.
  - when: { text: 'tkinter' }
    text: Install your distribution's Tk package for Python, which is `python3-tk` on Debian and Ubuntu.
  - when: { text: '(?i)ssl', facts: { os: windows, installer: conda } }
    text: Run `conda activate` first, which puts the OpenSSL libraries on `PATH`.
  - >-
    Use a prebuilt Python from your distribution, conda or uv. To keep your own build, run
    `sudo apt-get install libssl-dev liblzma-dev libbz2-dev libsqlite3-dev libffi-dev zlib1g-dev` and build it again.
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
  confirm: "ModuleNotFoundError: No module named '_lzma'"
  refute: complete
