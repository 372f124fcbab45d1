version: 1
id: os/windows-dll-missing
kind: environment
title: Windows cannot load a DLL that the program depends on
confidence: possible
specificity: general
patterns:
  - 'DLL load failed'
  - '\[WinError (?:126|127|1114)\]'
  - 'Could not find module ''[^'']+'' \(or one of its dependencies\)'
  - 'because (?P<library>[\w.+-]+\.(?:dll|DLL)) was not found'
  - '(?P<library>[\w.+-]+\.(?:dll|DLL)) is missing from your computer'
  - '(?i)(?:exit|error|status|code).*(?:0xc0000135|-1073741515|3221225781)'
supportedBy:
  - when:
      text: '(?i)vcruntime|msvcp|cudart|cublas|cudnn'
    reason: the DLL belongs to a run-time library that is installed separately
subject: library
cause: >-
  The file itself may be there while a DLL that it needs is not. That is most often the Visual C++ run-time library,
  or a GPU toolkit of another version.
check: where.exe vcruntime140_1.dll msvcp140.dll
fix: >-
  Install the latest Visual C++ Redistributable (x64). For a GPU build, install the toolkit version that it was made
  for and put its `bin` folder on `PATH`.
projectBugIf: our package should contain the DLL
examples:
  match:
    - 'ImportError: DLL load failed while importing _core: The specified module could not be found.'
    - 'OSError: [WinError 126] The specified module could not be found. Error loading "fbgemm.dll"'
    - log: 'Error: The code execution cannot proceed because VCRUNTIME140_1.dll was not found.'
      says: the DLL belongs to a run-time library that is installed separately
  miss:
    - Loaded kernel32.dll
