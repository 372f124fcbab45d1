version: 1
id: python/version-unsupported
kind: environment
title: this Python version is outside the supported range
confidence: certain
closable: true
keepOpenIf:
  # These speak of a dependency, which may have raised its floor above the project's.
  - text: 'PyO3|does not satisfy'
  # A range with an upper end may be a request to support a newer Python.
  - text: '< ?=?3|Cannot install on|not one of the supported'
proven:
  - { not: { text: '(?:Dynamo|torch\.compile) is not supported' } }
patterns:
  - 'requires a different Python: '
  - 'requires a different Python: \S+ not in ''(?:<[\d.]+,)?>=(?P<minimum>3\.\d+)'
  - 'requires Python ''[<>=][^'']+'' but the running Python is'
  - 'current Python version \([\d.]{1,10}\) does not satisfy'
  - 'Cannot install on Python version'
  - 'Python version \([\d.]{1,8}\) is not one of the supported versions'
  - 'configured Python interpreter version \([\d.]{1,8}\) is newer than PyO3'
  - '(?:Dynamo is not supported on Python|torch\.compile is not supported on Python) 3\.\d'
  - 'Python version \(?[\d.]{1,10}\)? is not (?:supported|allowed) by the project'
  - 'is (?:not compatible with the locked|incompatible with the project.s) Python requirement'
unless:
  - nearby: 'Trying to find and use a compatible version'
doubtedBy:
  - when:
      text: '(?:Dynamo|torch\.compile) is not supported'
    reason: only `torch.compile` lacks this Python, and the calling code could do without it
cause: The package declares which Python versions it works with, and the one running is not among them.
fix:
  - when: { facts: { installer: conda } }
    text: Run `conda create -n py{{minimum}} python={{minimum}}`, activate that environment, and install there.
  - Create an environment with Python {{minimum}}, for example with `uv venv --seed --python {{minimum}}`, and install there.
  - when: { text: 'PyO3' }
    text: This Python is newer than the package's Rust bindings. Upgrade the package, or create an environment with the previous Python release.
  - Create a new environment with a version in the range that the message gives, and install there.
projectBugIf: our documentation lists your Python version as supported
source: python-poetry/poetry, src/poetry/utils/env/python/exceptions.py
examples:
  match:
    - log: "ERROR: Package 'demo' requires a different Python: 3.8.10 not in '>=3.10'"
      says: --python 3.10
    - 'RuntimeError: Dynamo is not supported on Python 3.12+'
  miss:
    - 'Requires-Python: >=3.10'
