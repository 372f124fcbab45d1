version: 1
id: python/not-installed-here
kind: environment
title: this Python does not have the program that it was asked to run
confidence: likely
proven:
  - { text: 'named ''?pip\b', not: { facts: { installer: uv } } }
  - { not: [{ text: 'named ''?pip\b' }, { facts: { container: '.' } }] }
patterns:
  - '(?:^|[/\\])python[\d.]{0,5}(?:\.exe)?: No module named (?P<module>[A-Za-z]\w*)$'
  - 'Error while finding module specification for ''[\w.]+'' \(ModuleNotFoundError: No module named ''(?P<module>\w+)''\)'
  - 'ModuleNotFoundError: No module named ''(?P<module>pip)(?:\._internal[\w.]*)?'''
unless:
  - nearby: 'pip-build-env|builds-v\d'
supportedBy:
  - when: { text: 'No module named ''?pip\b', not: { facts: { installer: uv } } }
    reason: '`pip` comes with Python or its environment, and not with a project'
doubtedBy:
  - when: { facts: { container: '.' }, not: { text: 'named ''?pip\b' } }
    reason: in a container, the image should have held it
cause:
  - when: { text: 'No module named ''?pip\b' }
    text: This environment has no working `pip`. Those made by `uv` have none, and a failed upgrade can remove it.
  - '`{{module}}` is not installed for the Python that this command starts. With several Pythons on a machine, `pip` and `python` often belong to different ones.'
  - The package is not installed for the Python that this command starts.
check: python -c "import importlib.util as u; print('found' if u.find_spec('{{module}}') else 'absent')"
confirmedBy: '^absent$'
refutedBy: '^found$'
fix:
  - when: { text: 'No module named ''?pip\b' }
    text: Run `python -m ensurepip --upgrade` with that Python. In an environment made by uv, use `uv pip` instead.
  - Activate the environment that you installed it in, or install it with `python -m pip install`, using the same `python` as in this command. For a checkout, run from its root folder.
projectBugIf: our own script or installer chose that Python
examples:
  match:
    - log: '/usr/bin/python3: No module named engine'
      says: '`engine` is not installed'
    - "/venv/bin/python: Error while finding module specification for 'engine.server' (ModuleNotFoundError: No module named 'engine')"
    - log: 'C:\app\.venv\Scripts\python.exe: No module named pip'
      says: ensurepip
  miss:
    - '/usr/bin/python3: No module named engine.__main__; ''engine'' is a package and cannot be directly executed'
  confirm: absent
  refute: found
