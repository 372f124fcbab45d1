version: 1
id: python/numpy-abi
kind: environment
title: a compiled package was built for a different NumPy
confidence: likely
proven:
  - { not: { text: 'failed to import|No module named' } }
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
cause:
  - when: &older { text: 'compiled against API version|ndarray size changed|named ''numpy\._core' }
    text: A package or file here was made with a newer NumPy than the installed one.
  - >-
    NumPy 2 changed its binary interface, and a package here was built for another NumPy than the installed one.
check: python -m pip check
confirmedBy: 'has requirement numpy.* but you have numpy \d'
fix:
  - when: *older
    text: Run `python -m pip install --upgrade numpy`.
  - Run `pip install "numpy<2"`, or upgrade the package that the trace was importing. In a notebook, restart the kernel afterwards.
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
    - log: 'ValueError: numpy.ndarray size changed, may indicate binary incompatibility. Expected 88 from C header, got 80 from PyObject'
      says: '--upgrade numpy'
      avoids: 'numpy<2'
  miss:
    - numpy==2.1.0
  confirm: scipy 1.10.1 has requirement numpy<1.27.0,>=1.19.5, but you have numpy 2.1.0.
