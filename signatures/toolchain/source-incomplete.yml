version: 1
id: toolchain/source-incomplete
kind: environment
title: the checkout lacks its Git submodules
confidence: likely
patterns:
  - 'does not (?:appear to )?contain (?:a )?CMakeLists\.txt'
  - 'add_subdirectory given source "[^"]+" which is not an existing'
  - '(?:Did you (?:forget to )?run|[Pp]lease run:?) .?git submodule (?:update|init)'
  - 'ERROR: Subproject exists but has no meson\.build'
supportedBy:
  - when: &submoduleFolder
      text: '(?i)[/"](?:third[_-]?party|3rdparty|extern(?:als?)?|vendor|deps|submodules)/|git submodule'
    reason: the folder is one in which projects keep their submodules
# CMake says "does not appear to" of the folder on its command line, which toolchain/wrong-folder explains.
unless:
  - text: 'does not appear to'
    not: *submoduleFolder
doubtedBy:
  - when:
      nearby: '/pip-install-'
    reason: the folder is missing from a source archive that pip downloaded
proven:
  - text: 'does not contain a CMakeLists|git submodule|Subproject'
  - text: 'add_subdirectory given source "(?i:third[_-]?party|3rdparty|extern(?:als?)?|vendor|deps|submodules)/'
  - nearby: 'CMake Error at (?i:third[_-]?party|3rdparty|extern(?:als?)?|vendor|deps|submodules)/CMakeLists'
cause: The build needs a folder that is empty or absent. A plain `git clone` leaves submodules empty, and so do GitHub's source archives.
check: git submodule status
confirmedBy: '^-[0-9a-f]{40} '
refutedBy:
  output: '^ ?[0-9a-f]{40} '
  without: '^[-+][0-9a-f]{40} '
fix: Run `git submodule update --init --recursive`, then build again. If you downloaded an archive, use `git clone --recursive` instead.
projectBugIf: our published source archive lacks the folder
examples:
  match:
    - |
      CMake Error at CMakeLists.txt:7 (add_subdirectory):
        add_subdirectory given source "vendor/fmt" which is not an existing directory.
    - 'CMake Error: The source directory "/src/third_party/fmt" does not appear to contain CMakeLists.txt.'
    - log: |
        CMake Error at /tmp/pip-install-ab12/demo/CMakeLists.txt:7 (add_subdirectory):
          add_subdirectory given source "vendor/fmt" which is not an existing directory.
      says: the folder is missing from a source archive that pip downloaded
  miss:
    - '-- Build files have been written to: /src/build'
    - 'CMake Error: The source directory "/home/me" does not appear to contain CMakeLists.txt.'
  confirm: '-0123456789abcdef0123456789abcdef01234567 vendor/fmt'
  refute: ' 0123456789abcdef0123456789abcdef01234567 vendor/fmt (10.2.1)'
