version: 1
id: python/extension-for-other-python
kind: environment
title: a compiled package was installed for another Python version or platform
confidence: likely
proven:
  - { not: { text: '_multiarray_umath|_cffi_backend' } }
patterns:
  - 'undefined symbol: _?Py[A-Z_]\w'
  - '[Ss]ymbol not found(?::| in flat namespace) ''?__?Py[A-Z_]\w'
  - 'Python version mismatch: module was compiled for Python'
  - 'Module use of python\d+\.dll conflicts with this version of Python'
  - 'No module named ''(?:pydantic_core\._pydantic_core|numpy\._?core\._multiarray_umath|_cffi_backend|rpds\.rpds|regex\._regex|orjson\.orjson|jiter\.jiter|tokenizers\.tokenizers|apt_pkg)'''
  - 'cannot import name ''(?:_imaging'' from ''PIL|cygrpc'' from ''grpc)'
cause: Compiled files fit one Python version and platform. These were installed for another, through `PYTHONPATH`, a copied folder or an environment whose Python was replaced.
check: python -c "import os; print('PYTHONPATH is', os.getenv('PYTHONPATH'))"
confirmedBy: '^PYTHONPATH is .*(?:-packages|[Pp]ython3)'
fix:
  - when: { text: 'apt_pkg' }
    text: The system's own tools need the distribution's Python. Point `/usr/bin/python3` back at it, and use other versions through virtual environments.
  - Unset `PYTHONPATH`, create the environment again with the Python that runs the program, and install there. For a bundle that is deployed elsewhere, install with the target's Python version and platform.
projectBugIf: the file comes from our wheel or application, freshly installed
source: https://github.com/llnl/spheral/issues/221
examples:
  match:
    - 'ImportError: /opt/libs/fast.so: undefined symbol: _PyThreadState_UncheckedGet'
    - "ModuleNotFoundError: No module named 'pydantic_core._pydantic_core'"
  miss:
    - "ModuleNotFoundError: No module named 'pydantic_core'"
  confirm: PYTHONPATH is /opt/ros/lib/python3.8/site-packages
