version: 1
id: toolchain/msvc-missing
kind: environment
title: the Visual C++ build tools are not installed or not in this terminal
confidence: likely
closable: true
patterns:
  - 'Microsoft Visual C\+\+ [\d.]{1,6} (?:or greater )?is required'
  - 'Unable to find vcvarsall\.bat'
  - 'Cannot find compiler ''cl\.exe'' in PATH'
  - 'linker `link\.exe` not found'
  - 'Could not find any Visual Studio installation to use'
  - 'could not find any instance of Visual Studio'
  - '''(?:cl|nmake|msbuild|cl\.exe)'' is not recognized as'
  - 'Compiler: cl is not found'
  - '''nmake'' ''-\?'''
  - 'Command ''\[''where'', ''cl''\]'' returned non-zero'
  - 'error MSB(?:8020|8036|3428)\b'
keepOpenIf:
  - text: 'MSB80'
cause: >-
  Native code has to be compiled, and on Windows that needs Microsoft's C++ compiler and SDK. They are on `PATH`
  only in a developer prompt.
check: where.exe cl
fix: >-
  Install the Visual Studio Build Tools with "Desktop development with C++", then run the command again from the
  "x64 Native Tools Command Prompt".
projectBugIf: we publish a prebuilt package for your platform and it was not used
examples:
  match:
    - 'error: Microsoft Visual C++ 14.0 or greater is required.'
    - "nvcc fatal   : Cannot find compiler 'cl.exe' in PATH"
    - 'gyp ERR! stack Error: Could not find any Visual Studio installation to use'
    - 'error MSB8020: The build tools for v142 cannot be found.'
  miss:
    - '-- Building for: Visual Studio 17 2022'
