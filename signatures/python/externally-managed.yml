version: 1
id: python/externally-managed
kind: environment
title: the system's Python does not allow `pip install`
confidence: likely
closable: true
keepOpenIf:
  - text: '[Uu]ninstall'
patterns:
  - 'error: externally-managed-environment'
  - 'Cannot uninstall .+(?:distutils installed project|RECORD file not found)'
  - 'error: uninstall-(?:no-record-file|distutils-installed-package)'
cause: These packages belong to the operating system, and `pip` will not change them.
fix: Create a virtual environment with `python3 -m venv .venv`, activate it, and install there.
projectBugIf: our own script or Dockerfile runs that `pip` command
examples:
  match:
    - 'error: externally-managed-environment'
  miss:
    - Successfully installed pip-24.0
