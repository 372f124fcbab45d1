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
  - 'error MSB4019: .*Microsoft\.Cpp\.Default\.props'
  - 'Unable to find a (?:valid|suitable) Visual Studio (?:instance|toolchain)'
unless:
  - nearby: 'does not match this (?:Visual Studio|VS) Command Prompt|msvs_version does not (?:match|point)|missing any (?:VC\+\+ toolset|Windows SDK)|core features" missing|unknown version "[^"]+" found at'
supportedBy:
  - when:
      text: 'link\.exe|vcvarsall|cl\.exe|is not recognized'
    reason: the build searched for Microsoft's compiler and found none
# pip and npm compile only when no prebuilt package fits, and a project can publish one.
keepOpenIf:
  - not: { text: 'link\.exe|cl\.exe|is not recognized' }
proven:
  - not:
      - text: 'error MSB|instance of Visual Studio|valid Visual Studio|suitable Visual Studio'
cause: >-
  Native code has to be compiled, and on Windows that needs Microsoft's C++ compiler and SDK. They are on `PATH`
  only in a developer prompt.
check: where.exe cl
confirmedBy: '^INFO: Could not find files for the given pattern'
refutedBy:
  output: '^[A-Z]:\\.+\\cl\.exe$'
  when:
    not:
      text: 'MSB80'
fix:
  - when:
      text: 'MSB80'
    text: >-
      Add the toolset or Windows SDK that the message names in the Visual Studio Installer, or retarget the solution
      to the one that you have.
  - when:
      text: 'instance of Visual Studio'
    text: >-
      Pass the generator of the Visual Studio that you have with `-G`, in an empty build folder. It needs the
      "Desktop development with C++" workload.
  - >-
    Install the Visual Studio Build Tools with "Desktop development with C++", then run the command again from the
    "x64 Native Tools Command Prompt".
projectBugIf: we publish a prebuilt package for your platform and it was not used
source: nodejs/node-gyp, lib/find-visualstudio.js
examples:
  match:
    - 'error: Microsoft Visual C++ 14.0 or greater is required.'
    - "nvcc fatal   : Cannot find compiler 'cl.exe' in PATH"
    - 'gyp ERR! stack Error: Could not find any Visual Studio installation to use'
    - 'error MSB8020: The build tools for v142 cannot be found.'
  miss:
    - '-- Building for: Visual Studio 17 2022'
  confirm: 'INFO: Could not find files for the given pattern(s).'
  refute: 'C:\BuildTools\VC\Tools\MSVC\14.42.34433\bin\Hostx64\x64\cl.exe'
