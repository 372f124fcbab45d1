version: 1
id: toolchain/system-headers-clash
kind: environment
title: the compiler cannot read the system's own headers
confidence: possible
specificity: fallback
patterns:
  - '(?:/usr/include/|/usr/lib/gcc/|/include/c\+\+/|\.sdk/usr/include/|\.sdk/System/|Windows Kits.)[^:(]*[:(]\d+[\d:,)]* ?:? error\b'
unless:
  - text: 'No such file|file not found|static assertion|no matching function|use of deleted|always_inline|-Werror|__host__'
  - text: 'error: (?:no match(?:ing)? |static assertion failed|static_assert failed|use of deleted function|call to (?:implicitly-)?deleted|invalid use of incomplete type|invalid operands to)'
  - nearby: 'In instantiation of|required from'
cause:
  - when: { nearby: '\bnvcc\b|\.cu\b' }
    text: The error is inside a header of the host compiler. Each `nvcc` can read only those of certain GCC versions.
  - when: { nearby: '(?:ana|mini)conda|miniforge' }
    text: The error is inside a system header, and conda's tools are in use. Its compiler and the system's headers often do not fit together.
  - The error is inside a header of the system or the compiler. The compiler may not fit these headers, or the code may not have been built with this version of them before.
check:
  - when: { nearby: '\bnvcc\b|\.cu\b' }
    text: nvcc --version; g++ --version
  - c++ -x c++ -include cmath -include chrono -include iostream -fsyntax-only /dev/null 2>/dev/null && echo works || echo broken
confirmedBy: '^broken$'
refutedBy:
  output: '^works$'
  when: { text: '/c\+\+/|/usr/include/\w+\.h' }
fix:
  - when: { nearby: '\bnvcc\b|\.cu\b' }
    text: Compare `nvcc --version` and `g++ --version` with the toolkit's list of host compilers. Use a newer toolkit, or select an older `g++` with `-ccbin`.
  - when: { nearby: '(?:ana|mini)conda|miniforge' }
    text: Leave the environment with `conda deactivate`, and build from an empty folder.
  - when: { facts: { os: windows } }
    text: Reinstall the compiler with its headers. If the error stays, try a version that the build instructions name.
  - If the check prints `broken`, unset `CPATH` and `CPLUS_INCLUDE_PATH`, and reinstall the compiler with its headers. Otherwise tell us the compiler's version, and try one that the build instructions name.
projectBugIf: the lines above the error show our code misusing the header
examples:
  match:
    - '/usr/include/stdlib.h:140:8: error: ‘_Float32’ does not name a type'
    - log: |
        $ nvcc -c src/reduce.cu
        /usr/include/c++/13/tuple:60:4: error: expected a type specifier
      says: -ccbin
      avoids: conda
  miss:
    - 'src/include/pool.h:14:8: error: ‘size_t’ does not name a type'
    - '/usr/include/c++/12/bits/predefined_ops.h:45:23: error: no match for ‘operator<’ (operand types are ‘Point’ and ‘Point’)'
  confirm: broken
  refute: works
