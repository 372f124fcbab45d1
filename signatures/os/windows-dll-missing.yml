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
  - 'DllNotFoundException: Unable to load DLL ''(?P<library>[\w.+-]+)''.*module could not be found'
  - '由于找不到 ?(?P<library>[\w.+-]+\.(?:dll|DLL))|side-by-side configuration is incorrect'
supportedBy:
  - when:
      text: '(?i)vcruntime|msvc[pr]|vcomp|wpcap|cudart|cublas|cudnn'
    reason: the DLL belongs to a run-time library that is installed separately
proven:
  - text: '(?i)\b(?:(?:vcruntime|msvc[pr]|vcomp)1\d0(?:_\d)?|wpcap)\.dll'
subject: library
cause: >-
  The file itself may be there while a DLL that it needs is not. That is most often the Visual C++ run-time library,
  or a GPU toolkit of another version.
check: where.exe vcruntime140_1.dll msvcp140.dll
confirmedBy: '^INFO: Could not find (?:files for the given pattern|"(?:vcruntime|msvcp))'
fix:
  - when:
      text: '(?i)\b(?:w?pcap|packet)\.dll'
    text: Install Npcap, in its WinPcap-compatible mode.
  - when:
      text: '(?i)libgcc_s|libstdc\+\+-6|libwinpthread'
    text: Put the `bin` folder of the MinGW that built the program on `PATH`.
  - when:
      text: '(?i)msvc[pr]1[0-2]0'
    text: >-
      Install the Visual C++ Redistributable of the DLL's year: 2010 for 100, 2012 for 110, 2013 for 120.
  - when:
      text: '(?i)vcruntime|msvcp|vcomp|side-by-side'
    text: Install the latest Visual C++ Redistributable, for the program's architecture.
  - >-
    Unpack the whole archive before you run the program, and install the latest Visual C++ Redistributable. For a GPU
    build, install the toolkit version that it was made for and put its `bin` folder on `PATH`.
projectBugIf: our package should contain the DLL
examples:
  match:
    - 'ImportError: DLL load failed while importing _core: The specified module could not be found.'
    - 'OSError: [WinError 126] The specified module could not be found. Error loading "fbgemm.dll"'
    - log: 'Error: The code execution cannot proceed because VCRUNTIME140_1.dll was not found.'
      says: the DLL belongs to a run-time library that is installed separately
  miss:
    - Loaded kernel32.dll
  confirm: 'INFO: Could not find files for the given pattern(s).'
