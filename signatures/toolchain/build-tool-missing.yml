version: 1
id: toolchain/build-tool-missing
kind: environment
title: the build tool that CMake or PyTorch calls is not installed
confidence: likely
closable: true
patterns:
  - 'Ninja is required to load C\+\+ extensions'
  - 'CMake was unable to find a build program corresponding to'
  - 'CMAKE_MAKE_PROGRAM is not set'
  - 'No such file or directory: ''(?:ninja|cmake|make)'''
  - '(?:CMake must be installed|Cannot find CMake executable)'
doubtedBy:
  - when:
      text: 'Ninja is required'
      frames: '/jit/|flashinfer|xgrammar'
    reason: a package that compiles kernels at run time should install `ninja` itself
keepOpenIf:
  - text: 'Ninja is required'
cause: >-
  The build needs `cmake` and either `ninja` or `make`, and one of them is not on `PATH`. This also happens when a
  virtual environment's Python is run without activating the environment.
check: cmake --version; ninja --version
fix: >-
  Activate the environment and run `pip install cmake ninja`, or install them and `make` from your system's packages.
projectBugIf: we compile at run time and do not declare the tool as a dependency
examples:
  match:
    - 'RuntimeError: Ninja is required to load C++ extensions'
    - "FileNotFoundError: [Errno 2] No such file or directory: 'ninja'"
    - log: |
        Traceback (most recent call last):
          File "/venv/lib/python3.10/site-packages/flashinfer/jit/core.py", line 40, in run
            load(name)
        RuntimeError: Ninja is required to load C++ extensions
      says: a package that compiles kernels at run time should install `ninja` itself
  miss:
    - 'ninja: build stopped: subcommand failed.'
