version: 1
id: python/numpy-abi
kind: environment
title: a compiled package was built for a different NumPy
confidence: possible
patterns:
  - 'numpy\.\w{1,10} size changed, may indicate binary incompatibility'
  - 'compiled using NumPy 1\.x cannot be run in'
  - 'numpy\.(?:_)?core\.(?:multiarray|umath) failed to import'
  - '_ARRAY_API not found'
  - 'module compiled against (?:API|ABI) version 0x'
  - 'RuntimeError: Numpy is not available'
  - 'No module named ''numpy\.(?:_core|lib\.function_base)'
unless:
  - text: 'RuntimeWarning'
supportedBy:
  - when:
      frames: '^/usr/lib/python3/dist-packages/|(?i:conda3?[/\\]lib[/\\])'
    reason: the trace runs through a system or base environment, whose packages were built for its own NumPy
  - when:
      text: 'compiled against API version'
    reason: the installed NumPy is older than the one that the package was built for
cause: >-
  NumPy 2 changed its binary interface, and a package here was built for another NumPy than the installed one.
check: python -c "import numpy; print(numpy.__version__)"; python -m pip check
fix:
  - when:
      text: 'compiled against API version'
    text: Run `python -m pip install --upgrade numpy`.
  - >-
    Upgrade the package that the trace was importing. If it has no newer release, run `pip install "numpy<2"`.
projectBugIf: a clean install by our instructions picks these same versions
links:
  - https://numpy.org/devdocs/user/troubleshooting-importerror.html
examples:
  match:
    - 'ValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88 from PyObject'
    - 'ImportError: numpy.core.multiarray failed to import'
    - log: 'RuntimeError: module compiled against API version 0x10 but this version of numpy is 0xf'
      says: '--upgrade numpy'
    - |
      Traceback (most recent call last):
        File "/usr/lib/python3/dist-packages/scipy/__init__.py", line 40, in <module>
          run()
      AttributeError: _ARRAY_API not found
  miss:
    - numpy==2.1.0
