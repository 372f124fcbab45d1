version: 1
id: python/version-unsupported
kind: environment
title: this Python version is outside the supported range
confidence: likely
closable: true
keepOpenIf:
  - text: 'PyO3'
patterns:
  - 'requires a different Python: '
  - 'requires Python ''[<>=][^'']+'' but the running Python is'
  - 'current Python version \([\d.]{1,10}\) does not satisfy'
  - 'Cannot install on Python version'
  - 'Python version \([\d.]{1,8}\) is not one of the supported versions'
  - 'configured Python interpreter version \([\d.]{1,8}\) is newer than PyO3'
  - '(?:Dynamo is not supported on Python|torch\.compile is not supported on Python) 3\.\d'
doubtedBy:
  - when:
      text: '(?:Dynamo|torch\.compile) is not supported'
    reason: only `torch.compile` lacks this Python, and the calling code could do without it
cause: The package declares which Python versions it works with, and the one running is not among them.
check: python --version
fix: Create a new environment with a version in the range that the message gives, and install there.
projectBugIf: our documentation lists your Python version as supported
examples:
  match:
    - "ERROR: Package 'demo' requires a different Python: 3.8.10 not in '>=3.10'"
    - 'RuntimeError: Dynamo is not supported on Python 3.12+'
  miss:
    - 'Requires-Python: >=3.10'
