version: 1
id: toolchain/source-incomplete
kind: environment
title: the build ran in the wrong folder, or the checkout lacks its submodules
confidence: likely
closable: true
patterns:
  - 'does not (?:appear to )?contain (?:a )?CMakeLists\.txt'
  - 'add_subdirectory given source "[^"]+" which is not an existing'
  - 'No targets specified and no makefile found'
  - 'Neither ''setup\.py'' nor ''pyproject\.toml'' found'
  - 'neither ''setup\.py'' nor ''pyproject\.toml'' found'
  - 'could not find `Cargo\.toml` in'
  - 'there is no POM in this directory'
  - 'Did you run .git submodule update'
  - 'CMake Error: The source directory "[^"]+" does not exist|command is only supported from within a workspace'
doubtedBy:
  - when:
      nearby: '/pip-install-'
    reason: the folder is missing from a source archive that pip downloaded
cause: >-
  The folder has no build file. Either the command ran somewhere else than the instructions assume, or the folder is
  a Git submodule that was never fetched.
check: git submodule status
fix: >-
  Run `git submodule update --init --recursive` in a Git clone (ZIP downloads leave submodules out), then repeat the
  build steps from the folder that the instructions name.
projectBugIf: our published source archive lacks the folder
examples:
  match:
    - 'CMake Error: The source directory "/src/third_party/fmt" does not appear to contain CMakeLists.txt.'
    - 'make: *** No targets specified and no makefile found.  Stop.'
    - log: |
        CMake Error at /tmp/pip-install-ab12/demo/CMakeLists.txt:7 (add_subdirectory):
          add_subdirectory given source "vendor/fmt" which is not an existing directory.
      says: the folder is missing from a source archive that pip downloaded
  miss:
    - '-- Build files have been written to: /src/build'
