version: 1
id: toolchain/compiler-broken
kind: environment
title: the compiler cannot build even a test program
confidence: likely
closable: true
patterns:
  - 'is not able to compile a simple test program'
  - 'C compiler cannot create executables'
  - 'fatal error: ''?(?:cstddef|cstdlib|cstdint|cstdio|cmath|iostream|vector|string|array|algorithm|memory|stdio\.h|stdlib\.h|stddef\.h|math\.h|assert\.h|limits\.h|bits/[\w+-]+\.h)(?:: No such file|'' file not found)'
  - 'Could not find standard C\+\+ header'
  - '(?:cannot find|unable to find library) -l(?:stdc\+\+|gcc_s|gcc)(?:$|[:\s])'
  - 'cannot find (?:crt1|crti|Scrt1|crtbeginS?)\.o'
keepOpenIf:
  - text: '/opt/rocm'
  - text: 'file not found'
    facts:
      os: 'macos'
cause: >-
  The compiler is there, but its own headers, libraries or helpers are missing or do not match it. Clang and
  `hipcc`, for example, borrow the C++ library of the newest GCC that they find.
check: echo '#include <cmath>' | c++ -v -x c++ -fsyntax-only -
fix:
  - when:
      facts:
        os: 'macos'
    text: Reinstall the command-line tools with `xcode-select --install`, and unset `CPATH` and `SDKROOT`.
  - >-
    Install the C and C++ development files: on Debian and Ubuntu, `build-essential` and the `libstdc++-N-dev` of
    the newest GCC present. Then configure again in an empty folder.
projectBugIf: a small program compiles with the same compiler, so that our flags are to blame
links:
  - https://github.com/ROCm/rocm-install-on-linux/blob/09d1005562d71739a23ca4f2b60bf34b2a640b02/docs/reference/install-faq.rst
examples:
  match:
    - "wrapper.h:50:10: fatal error: 'cmath' file not found"
    - 'configure: error: C compiler cannot create executables'
    - '/usr/bin/ld: cannot find -lstdc++: No such file or directory'
    - '/opt/rocm/llvm/lib/clang/17/include/cuda_wrappers/cmath:27:15: fatal error: ''cmath'' file not found'
  miss:
    - 'a.c:1:10: fatal error: stringlib.h: No such file or directory'
