version: 1
id: toolchain/msvc-rejected
kind: environment
title: Visual Studio was found, but node-gyp cannot use it
confidence: likely
patterns:
  - 'find VS (?:- )?(?:does not match this Visual Studio Command Prompt|msvs_version does not (?:match|point))'
  - 'find VS - (?:missing any (?:VC\+\+ toolset|Windows SDK)|"Visual Studio C\+\+ core features" missing)'
  - 'find VS unknown version "[^"]+" found at'
  - 'Could not find any Visual Studio installation to use'
unless:
  - text: 'Could not find any'
    not:
      nearby: 'does not match this (?:Visual Studio|VS) Command Prompt|msvs_version does not (?:match|point)|missing any (?:VC\+\+ toolset|Windows SDK)|core features" missing|unknown version "[^"]+" found at'
# An unknown version is often another product, such as SQL Server Management Studio.
proven:
  - text: &certain 'does not match this|missing any|features" missing'
  - nearby: *certain
cause: node-gyp lists each installation that it found, with its reason for passing over it.
fix:
  - when: { text: &prompt 'Command Prompt' }
    text: &ordinary >-
      This terminal is the developer prompt of another installation. Use an ordinary terminal, or clear `VCINSTALLDIR`.
  - when: { text: &version 'msvs_version does not' }
    text: &unset Remove `msvs_version` from your `.npmrc` and environment, or set it to the year that was found.
  - when: { text: &parts 'missing any|features" missing' }
    text: &modify >-
      In the Visual Studio Installer, modify that installation and add "Desktop development with C++" with its MSVC
      toolset and a Windows SDK.
  - when: { text: &unknown 'unknown version' }
    text: &update This node-gyp does not know that release. Update Node.js and npm, which bring a newer one.
  - { when: { nearby: 'does not match this \w+ (?:Studio )?Command Prompt' }, text: *ordinary }
  - { when: { nearby: *version }, text: *unset }
  - { when: { nearby: *parts }, text: *modify }
  - *update
projectBugIf: the reason given is not true of that installation
source: nodejs/node-gyp, lib/find-visualstudio.js
examples:
  match:
    - log: |
        ```
        gyp ERR! find VS checking VS2022 (17.9.1) found at:
        gyp ERR! find VS - does not match this Visual Studio Command Prompt
        gyp ERR! stack Error: Could not find any Visual Studio installation to use
        ```
      says: VCINSTALLDIR
    - log: |
        gyp ERR! find VS checking VS2019 (16.11.2) found at:
        gyp ERR! find VS - found VC++ toolset: v142
        gyp ERR! find VS - missing any Windows SDK
      says: modify that installation
  miss:
    - 'gyp ERR! find VS msvs_version not set from command line or npm config'
