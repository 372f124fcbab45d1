version: 1
id: toolchain/build-tool-missing
kind: environment
title: a tool that the build calls is not installed
confidence: likely
closable: true
patterns:
  - '(?P<tool>Ninja) is required to load C\+\+ extensions'
  - 'CMake was unable to find a build program corresponding to'
  - 'CMAKE_MAKE_PROGRAM is not set'
  - 'No such file or directory: ''(?:ninja|cmake|make)'''
  - 'CMake must be installed|Cannot find CMake executable'
  - 'ERROR: Could not detect Ninja v'
  - 'ERROR: Program(?:\(s\))? \[?''(?P<program>[\w+.-]+)''\]? not found or not executable'
  - 'gyp ERR! stack Error: not found: (?P<program>make)'
doubtedBy:
  - when:
      text: 'Ninja is required'
      frames: '/jit/|flashinfer|xgrammar'
    reason: a package that compiles kernels at run time should install `ninja` itself
# A Python package can declare `ninja` and `cmake` as its own dependencies.
keepOpenIf:
  - not: { text: 'Unix Makefiles|''make''|not found: make' }
proven:
  - not:
      - text: 'ERROR: Program'
subject: program
lookup:
  table: commands
  key: program
cause:
  - The build runs `{{program}}`, which is not on `PATH`.
  - >-
    The build needs `cmake` and either `ninja` or `make`, and one of them is not on `PATH`. This also happens when a
    virtual environment's Python is run without activating the environment.
check:
  - command -v {{program}} || echo absent
  - when:
      text: '(?i)ninja'
    text: command -v ninja || echo absent
  - when:
      text: 'Unix Makefiles|''make'''
    text: command -v make || echo absent
  - when:
      text: '''cmake''|CMake (?:must|executable)'
    text: command -v cmake || echo absent
confirmedBy: '^absent$'
refutedBy: ['^/\S*/(?:ninja|c?make)$', '^/\S*/{{program}}$']
fix:
  - Run `{{install}}`, then build again.
  - Install the package that provides `{{program}}`, then build again.
  - when:
      text: 'Makefiles|''make'''
    text: Install `make` from your system's packages, or choose a generator that you have with `-G`.
  - when: { text: 'CMake was unable|CMAKE_MAKE_PROGRAM', not: { nearby: '\bpip\b|wheel' } }
    text: Install the tool that the generator needs, `ninja` or `make`, from your system's packages. Then configure in an empty folder.
  - Activate your environment and run `pip install cmake ninja`, or install them from your system's packages.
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
    - log: "meson.build:2:0: ERROR: Program 'glslc' not found or not executable"
      says: glslc
  miss:
    - 'ninja: build stopped: subcommand failed.'
  confirm: absent
  refute: /usr/bin/ninja
