version: 1
id: python/environment-moved
kind: environment
title: the virtual environment points at a Python that is no longer there
confidence: certain
closable: true
proven: true
patterns:
  - '(?P<script>[\w./-]+): \S+/bin/python[\d.]*: bad interpreter: [Nn]o such file'
  - '(?P<script>[\w./-]+): bad interpreter: \S+/bin/python[\d.]*: no such file'
  - '(?P<script>[\w./-]*env/bin/[\w.-]+): cannot execute: required file not found'
  - 'Fatal error in launcher: Unable to create process using'
  - '^No Python at ''|^did not find executable at ''\S.*python\w*\.exe''|^No pyvenv\.cfg file'
unless:
  - text: ' /usr/bin/python[\d.]*: '
cause: An environment's commands hold the full path of its Python. The folder was moved or copied, or that Python was upgraded or removed.
check: ls -L "$(sed -n '1s/^#!//p' {{script}})" || echo absent
confirmedBy: '^absent$'
refutedBy: '^/\S+/python[\d.]*$'
fix: Delete the environment's folder, create it again where it is now with `python -m venv`, and install the requirements.
projectBugIf: the environment came inside our download
examples:
  match:
    - 'bash: /srv/app/.venv/bin/pip: /home/me/app/.venv/bin/python3: bad interpreter: No such file or directory'
    - 'Fatal error in launcher: Unable to create process using ''"C:\old\venv\Scripts\python.exe" "D:\new\venv\Scripts\pip.exe" list'''
  miss:
    - 'bash: ./run.py: /usr/bin/python: bad interpreter: No such file or directory'
  confirm: absent
  refute: /srv/app/.venv/bin/python3
