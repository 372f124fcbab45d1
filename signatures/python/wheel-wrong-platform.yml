version: 1
id: python/wheel-wrong-platform
kind: environment
title: this wheel was built for another Python or platform
confidence: likely
proven: true
patterns:
  - 'is not a supported wheel on this platform'
  - 'dependency is incompatible with the current platform'
  - '-cp3(?P<minor>\d+)-cp3\d+\w*-\S+\.whl is not a supported wheel'
cause:
  - The file's name says that it is for Python 3.{{minor}}, and for one system and CPU. This interpreter differs in one of them.
  - A wheel's file name states the Python version, system and CPU that it is for, and this interpreter is not among them.
check: python -c "import sys, sysconfig; print('Python', sys.version.split()[0], 'on', sysconfig.get_platform())"
confirmedBy:
  - output: '^Python \d\.\d+\.\d+ on '
    without: '^Python 3\.{{minor}}\.'
    when: { text: '-cp3\d+-cp3' }
fix: Download the wheel that is named for your Python and platform, or install into an environment with the Python in this one's name. If both agree, upgrade `pip`.
projectBugIf: our instructions link that file for your platform
source: pypa/pip, src/pip/_internal/resolution/resolvelib/factory.py
examples:
  match:
    - 'ERROR: demo-1.0-cp310-cp310-linux_x86_64.whl is not a supported wheel on this platform.'
  miss:
    - Downloading demo-1.0-cp310-cp310-linux_x86_64.whl
  confirm: Python 3.12.3 on linux-x86_64
