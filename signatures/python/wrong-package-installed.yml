version: 1
id: python/wrong-package-installed
kind: environment
title: an unrelated package with a similar name is installed
confidence: likely
proven:
  - { not: { text: 'sklearn' } }
patterns:
  - 'module ''(?P<module>serial)'' has no attribute ''Serial'''
  - 'module ''(?P<module>jwt)'' has no attribute ''(?:encode|decode)'''
  - 'module ''(?P<module>fitz)'' has no attribute ''(?:open|Document)'''
  - 'module ''(?P<module>whisper)'' has no attribute ''load_model'''
  - 'module ''(?P<module>clip)'' has no attribute ''load'''
  - 'module ''(?P<module>magic)'' has no attribute ''(?:from_buffer|from_file)'''
  - 'cannot import name ''load_dotenv'' from ''(?P<module>dotenv)'''
  - 'cannot import name ''(?:Update|Bot)'' from ''(?P<module>telegram)'''
  - 'The ''(?P<module>sklearn)'' PyPI package is deprecated'
lookup: { table: modules, key: module }
cause: The package that is called `{{module}}` on PyPI is not the one that provides this module. A file of yours named `{{module}}.py` has the same effect.
check: python -m pip show {{module}}
confirmedBy: '(?i)^Name: {{module}}$'
fix:
  - Run `python -m pip uninstall {{module}}`, then `{{install}} --force-reinstall`.
  - Uninstall `{{module}}`, and install the package in the way that the project's instructions give.
projectBugIf: our requirements name the wrong package
source: scikit-learn/sklearn-pypi-package, setup.py
examples:
  match:
    - log: "AttributeError: module 'serial' has no attribute 'Serial'"
      says: python -m pip install pyserial
  miss:
    - "AttributeError: module 'serial' has no attribute 'tools'"
  confirm: 'Name: serial'
