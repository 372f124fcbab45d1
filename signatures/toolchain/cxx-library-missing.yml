version: 1
id: toolchain/cxx-library-missing
kind: environment
title: the development files of GCC's C++ library are not installed
confidence: likely
patterns:
  - 'fatal error: ''(?:cstddef|cstdlib|cstdint|cstdio|cmath|iostream|vector|string|array|algorithm|memory|limits|utility|type_traits)'' file not found'
  - 'Could not find standard C\+\+ header'
  - '/usr/bin/ld: cannot find -lstdc\+\+(?:$|[:\s])'
unless:
  - facts: { os: 'macos|windows|bsd' }
  - nearby: '-m32\b|skipping incompatible'
doubtedBy:
  - when: { nearby: '(?i)android|\bndk\b|emscripten|wasm|\.[cm]:\d+:' }
    reason: a cross-compiler has a C++ library of its own, and a C file can include none
proven:
  - facts: { os: linux }
  - facts: { gpuVendor: amd }
  - text: '/usr/bin/ld|/opt/rocm|standard C\+\+ header'
cause: >-
  Clang and `hipcc` use the C++ library of the newest GCC that they find. That GCC is often installed without its C++
  part, even when an older `g++` works.
check: ls /usr/lib/gcc/*/ /usr/include/c++
fix:
  - when: { facts: { distro: fedora|rhel } }
    text: Run `sudo dnf install gcc-c++ libstdc++-static`, then build again.
  - >-
    Install the C++ development package of the newest GCC under `/usr/lib/gcc`. For GCC 12, run
    `sudo apt-get install libstdc++-12-dev`.
projectBugIf: a small C++ program builds with the same compiler
examples:
  match:
    - log: "wrapper.h:50:10: fatal error: 'cmath' file not found"
      says: libstdc++-12-dev
    - '/usr/bin/ld: cannot find -lstdc++: No such file or directory'
    - log: |
        ```
        In file included from src/main.c:2:
        src/pool.h:3:10: fatal error: 'vector' file not found
        ```
      says: a C file can include none
  miss:
    - "/opt/homebrew/include/widget.h:3:10: fatal error: 'cmath' file not found"
