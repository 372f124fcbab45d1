version: 1
id: node/gyp-python
kind: environment
title: '`node-gyp` cannot find a Python that it can use'
confidence: likely
proven: true
patterns:
  - 'Could not find any Python installation to use'
  - 'Can''t find Python executable'
  - 'ERR! find Python - version is (?P<found>[\d.]+) - should be '
  - 'Python executable "[^"]+" is v\S+, which is not supported by gyp'
cause:
  - when: { text: 'not supported by gyp' }
    text: A Python was found, but this old `node-gyp` runs only on Python 2.
  - Python {{found}} was found, but `node-gyp` rejected its version.
  - when: { nearby: 'should be [<>=^]' }
    text: A Python was found, but `node-gyp` rejected its version.
  - A native add-on is being compiled, and its build tool is written in Python.
check:
  - when: { facts: { os: windows } }
    text: py -3 --version
  - python3 --version || echo absent
confirmedBy: '^absent$|^Python 3\.[0-5]\.|is not recognized as'
refutedBy: '^Python 3\.(?:[89]|1\d)\.'
fix:
  - when: { text: 'not supported by gyp' }
    text: Upgrade npm and the package that brings this `node-gyp`, or set `npm_config_python` to the path of a Python 2.7.
  - when: { text: 'should be' }
    text: Set `npm_config_python` to the path of a Python in the range that the message gives, and install again.
  - when: { nearby: 'should be [<>=^]' }
    text: Set `npm_config_python` to the path of a Python in the range that the lines above give, and install again.
  - Install Python 3, or set `npm_config_python` to its path, and install again.
projectBugIf: we publish a prebuilt add-on for your platform and it was not used
examples:
  match:
    - 'gyp ERR! stack Error: Could not find any Python installation to use'
    - log: 'gyp ERR! find Python - version is 3.5.2 - should be >=3.6.0'
      says: Python 3.5.2 was found
      avoids: Install Python
    - log: |
        ```
        gyp ERR! find Python - version is 3.5.2 - should be >=3.6.0
        gyp ERR! find Python - THIS VERSION OF PYTHON IS NOT SUPPORTED
        gyp ERR! stack Error: Could not find any Python installation to use
        ```
      says: rejected its version
      avoids: Install Python
  miss:
    - gyp info find Python using Python version 3.11.2
  confirm: absent
  refute: Python 3.11.2
