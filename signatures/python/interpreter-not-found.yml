version: 1
id: python/interpreter-not-found
kind: environment
title: the Python that the command asks for is not installed
confidence: likely
closable: true
keepOpenIf:
  - { not: { text: 'Microsoft Store' } }
proven: true
patterns:
  - 'Python was not found; run without arguments to install from the Microsoft Store'
  - 'No (?:suitable Python runtime|installed Python) found|Requested Python version \(\S+\) (?:is )?not installed'
  - 'pyenv: version `(?P<wanted>[\w.-]+)'' is not installed'
  - 'No interpreter found for Python [<>=]*(?P<wanted>[\d.]+)'
  - 'failed to find interpreter for Builtin discover of python_spec'
cause:
  - when: { text: 'Microsoft Store' }
    text: This `python` is only a shortcut to the Microsoft Store. No real Python comes before it on `PATH`.
  - The project or command selects Python {{wanted}}, which this machine does not have.
  - The project or command selects a Python version that this machine does not have.
fix:
  - when: { text: 'Microsoft Store' }
    text: Install Python with "Add python.exe to PATH" ticked, and open a new terminal. If it is installed, turn off the `python` entries under "App execution aliases" in Settings.
  - when: { text: 'pyenv: ' }
    text: Run `pyenv install {{wanted}}`.
  - Run `uv python install {{wanted}}`.
  - Install that version of Python, and open a new terminal.
projectBugIf: we ask for a version that does not exist, or our installer should have provided it
source: pyenv/pyenv, libexec/pyenv-version-name
examples:
  match:
    - log: "pyenv: version `3.10.4' is not installed (set by /src/.python-version)"
      says: pyenv install 3.10.4
    - log: 'error: No interpreter found for Python 3.12 in managed installations or search path'
      says: uv python install 3.12
    - 'Python was not found; run without arguments to install from the Microsoft Store, or disable this shortcut from Settings > Manage App Execution Aliases.'
  miss:
    - 'Using CPython 3.12.4 interpreter at: /usr/bin/python3'
