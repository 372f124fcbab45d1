version: 1
id: toolchain/compiler-broken
kind: environment
title: the compiler cannot build even a test program
confidence: likely
patterns:
  - 'is not able to compile a simple test program'
  - 'C compiler cannot create executables'
  - 'fatal error: ''?(?:cstddef|cstdlib|cstdint|cstdio|cmath|iostream|vector|string|array|algorithm|memory|limits|utility|type_traits|stdio\.h|stdlib\.h|stddef\.h|math\.h|assert\.h|limits\.h|bits/[\w+-]+\.h)(?:: No such file|'' file not found)'
  - '(?:cannot find|unable to find library) -l(?:stdc\+\+|gcc_s|gcc)(?:$|[:\s])'
  - 'cannot find (?:crt1|crti|Scrt1|crtbeginS?)\.o'
  - '/include/c\+\+/\S+ (?:fatal error|致命错误)[:：] ?(?:math|stdlib)\.h[:：]'
  - 'configure: error: (?:cannot run C compiled programs|C(?:\+\+)? preprocessor "\S+" fails sanity check)'
  - 'ERROR: Compiler \S+ can ?not compile programs'
  - 'fatal error: ''(?:CoreFoundation/CoreFoundation|TargetConditionals|wchar|sys/types)\.h'' file not found'
  - 'ld: library (?:not found for -lSystem|''System'' not found)'
unless:
  - nearby: '-m32\b|skipping incompatible'
  - text: 'libc-header-start'
  # toolchain/cxx-library-missing explains these.
  - text: '''\w+'' file not found|/usr/bin/ld: cannot find -lstdc'
    not: { facts: { os: 'macos|windows|bsd' } }
doubtedBy:
  - when: { text: 'unable to find library -lstdc' }
    reason: systems that use Clang's own C++ library have no `libstdc++`, so the build may not be written for this one
cause:
  - when: &firstTest { text: 'simple test program|cannot create executables|cannot run C compiled|can ?not compile programs|sanity check' }
    text: 'The build''s first test of the compiler failed. This line does not say why: the compiler''s own error is in `config.log`, or just below in CMake''s output.'
  - The compiler is there, but it cannot find its own headers or libraries.
check:
  - when:
      facts: { os: windows }
    text: where.exe cl rc
  - echo 'int main(){}' | ${CXX:-c++} -x c++ -include cmath - $LDFLAGS -o /dev/null && echo works || echo broken
confirmedBy: '^broken$'
refutedBy: '^works$'
fix:
  - when:
      text: '/include/c\+\+/\S+ \S+ ?\S* ?(?:math|stdlib)\.h'
    text: >-
      Take `/usr/include` out of `CPLUS_INCLUDE_PATH` and of any `-isystem` flag, as it upsets the order of the
      compiler's own headers. A toolkit that is installed directly under `/usr` adds that flag, so use one with its
      own folder.
  - when: *firstTest
    text: Find the compiler's first error in that log, which shows what to install or which flag to clear. Paste it here if it is unclear.
  - when:
      facts: { os: macos }
    text: >-
      Make sure that `/usr/bin/clang` comes first on `PATH`, and unset `CPATH` and `SDKROOT`. Failing that, reinstall
      the command-line tools with `xcode-select --install`.
  - >-
    Install the compiler's C and C++ development files (`sudo apt-get install build-essential`). Clear `CFLAGS` and
    `LDFLAGS`, then configure again in an empty folder.
projectBugIf: a small program compiles with the same compiler, so that our flags are to blame
examples:
  match:
    - 'configure: error: C compiler cannot create executables'
    - 'a.c:1:10: fatal error: stdio.h: No such file or directory'
    - log: '/usr/include/c++/11/cmath:45:15: fatal error: math.h: No such file or directory'
      says: CPLUS_INCLUDE_PATH
    - log: "/opt/homebrew/include/widget.h:3:10: fatal error: 'cmath' file not found"
      says: xcode-select
    - log: 'ld: error: unable to find library -lstdc++'
      says: may not be written for this one
  miss:
    - 'a.c:1:10: fatal error: stringlib.h: No such file or directory'
    - "wrapper.h:50:10: fatal error: 'cmath' file not found"
  confirm: broken
  refute: works
