version: 1
id: toolchain/cmake-too-old
kind: environment
title: CMake is too old
confidence: likely
patterns:
  - 'CMake (?P<neededVersion>\d[\d.]{1,10})(?:\.\.\.[\d.]{1,10})? or higher is required'
  - 'Policy "CMP\d{4}" is not known to this version of CMake'
  - 'Unknown argument --(?:build|install|preset)\b'
  - 'Could not read presets from .*Unrecognized "version" field'
  - 'Unknown CMake command "(?:add_link_options|target_link_(?:options|directories)|add_compile_definitions|cmake_path|FetchContent_MakeAvailable)"|(?:CUDA|CXX)_STANDARD is set to invalid value ''(?:17|2\d)'''
doubtedBy:
  - when:
      text: 'Policy "|Unknown CMake command|_STANDARD'
    reason: the build uses a feature that its declared minimum version of CMake lacks
proven:
  - text: 'or higher is required'
cause:
  - This build needs CMake {{neededVersion}} or newer.
  - This build uses a feature of a newer CMake than the one installed.
check: cmake --version
confirmedBy:
  output: '^cmake version \d'
  when: { compare: cmake < neededVersion }
refutedBy:
  output: '^cmake version \d'
  when: { compare: cmake >= neededVersion }
fix: Install a newer one from cmake.org, or with `pip install --upgrade cmake` if you have Python. Make sure that it comes first on `PATH`.
projectBugIf: our own script or Dockerfile installed that CMake
examples:
  match:
    - log: CMake 3.26 or higher is required.  You are running version 3.22.1
      says: '3.26'
    - log: 'CMake Error: Policy "CMP0135" is not known to this version of CMake.'
      says: the build uses a feature that its declared minimum version of CMake lacks
  miss:
    - cmake_minimum_required(VERSION 3.26)
  confirm: cmake version 3.22.1
  refute: cmake version 3.28.3
