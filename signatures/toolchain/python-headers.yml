version: 1
id: toolchain/python-headers
kind: environment
title: Python's development headers are not installed
confidence: certain
closable: true
patterns:
  - '\bPython\.h: (?:No such file or directory|没有那个文件或目录)'
  - '''(?:Python|pyconfig)\.h'' file not found'
  - 'Cannot open include file: ''Python\.h'''
  - '\bpyconfig\.h: No such file or directory'
  - 'Could NOT find Python\w{0,6} \(missing: [^)]*(?:INCLUDE_DIRS|Development)'
keepOpenIf:
  - text: 'SABIModule'
# Python for macOS comes with its headers, so there the include path is more often wrong.
proven:
  - not:
      - text: 'SABIModule|pyconfig'
      - facts: { os: 'macos' }
cause:
  - when:
      frames: 'triton|_inductor'
    text: >-
      PyTorch and Triton compile small C helpers while the program runs, and these need `Python.h`. Many systems
      ship that header apart from Python itself.
  - >-
    A Python extension is being compiled and needs `Python.h`. Many systems ship that header apart from Python
    itself.
check: python3 -c "import os, sysconfig; print(os.path.exists(sysconfig.get_path('include') + '/Python.h'))"
confirmedBy: '^False$'
refutedBy: '^True$'
fix:
  - when:
      facts:
        distro: 'fedora|rhel|centos|rocky|alma|suse'
    text: Install `python3-devel`, or the `-devel` package of the Python version that you run.
  - when:
      facts:
        os: 'windows|macos'
    text: >-
      Use a full Python installation, such as the official installer's or conda's, and create the virtual
      environment again from it.
  - >-
    Install the headers for the Python that you run: `sudo apt install python3-dev` on Debian and Ubuntu
    (`python3.12-dev` for a separately installed 3.12), or `python3-devel` on Fedora and RHEL.
projectBugIf: the check prints `True`, or this happens in our own image
examples:
  match:
    - '/tmp/tmpab12/main.c:5:10: fatal error: Python.h: No such file or directory'
    - "ext.c:1:10: fatal error: 'Python.h' file not found"
    - 'Could NOT find Python (missing: Python_INCLUDE_DIRS Development.Module)'
    - 'CMake Error: Could NOT find Python (missing: Development.SABIModule)'
  miss:
    - '#include <Python.h>'
  confirm: 'False'
  refute: 'True'
