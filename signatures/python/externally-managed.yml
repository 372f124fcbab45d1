version: 1
id: python/externally-managed
kind: environment
title: the system's Python does not allow `pip install`
confidence: likely
closable: true
keepOpenIf:
  - text: '[Uu]ninstall'
proven: true
patterns:
  - 'error: externally-managed-environment'
  - 'Cannot uninstall .+(?:distutils installed project|RECORD file not found)'
  - 'error: uninstall-(?:no-record-file|distutils-installed-package)'
  - 'The interpreter at \S+ is externally managed'
  - 'No virtual environment found; run `uv venv`'
cause: These packages belong to the operating system, and `pip` will not change them.
check: python3 -c "import sys; print('system' if sys.prefix == sys.base_prefix else 'virtual', 'Python')"
confirmedBy: '^system Python$'
refutedBy: '^virtual Python$'
fix:
  - when: { text: 'uv venv|The interpreter at' }
    text: Create an environment with `uv venv`, and install again from that folder.
  - Run `python3 -m venv .venv && . .venv/bin/activate`, and install again. For a command-line tool, `pipx install` does both.
projectBugIf: our own script or Dockerfile runs that `pip` command
examples:
  match:
    - 'error: externally-managed-environment'
  miss:
    - Successfully installed pip-24.0
  confirm: system Python
  refute: virtual Python
