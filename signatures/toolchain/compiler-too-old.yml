version: 1
id: toolchain/compiler-too-old
kind: environment
title: the compiler is older than the code needs
confidence: likely
closable: true
patterns:
  - 'too old version of GCC'
  - '(?:GCC|gcc|[Cc]lang|g\+\+) (?:version )?(?:>= ?)?\d[\d.]{0,6} or (?:later|newer|higher|above) (?:is )?required'
  - '(?:GCC|gcc|Clang) version must be (?:at least|greater|>=)'
  - 'requires (?:gcc/g\+\+|GCC|gcc) >= ?\d'
  - 'unrecognized command[ -]line option [''‘"]-std=(?P<standard>(?:c|gnu)\+\+\w\w)?'
  - 'invalid value ''(?P<standard>(?:c|gnu)\+\+\w\w)'' in ''-std='
  - 'fatal error: ''?(?P<header>filesystem|charconv|optional|variant|string_view|any|execution|memory_resource|span|concepts|format|ranges|bit|numbers|source_location|version|compare|coroutine|barrier|latch|semaphore|stop_token|expected|print|stacktrace|generator)(?:: No such file|'' file not found)'
  - 'fatal error: ''?stdatomic\.h(?:: No such file|'' file not found)'
  - 'requires the language dialect "(?:CXX|CUDA|C)\d\d"'
  - 'The compiler feature "c(?:xx)?_std_\d\d" is not known to'
  - 'undefined reference to .std::(?:experimental::)?filesystem::'
  - 'C\+\+\d\d or later compatible compiler is required'
  - '(?i)a compiler with support for C\+\+\d\d language features is required'
  - 'flag is not supported with the configured host compiler'
supportedBy:
  - when: &stated
      text: 'required|requires (?:gcc|GCC)|must be|too old'
    reason: the build states the compiler that it needs
keepOpenIf:
  - not: *stated
proven:
  - text: 'too old version|or (?:later|newer|higher|above) (?:is )?required|version must be|requires (?:gcc|GCC)'
  - text: 'option .-std=|in .-std='
  - text: 'fatal error: [a-z_]+(?:\.h)?: No such file'
cause:
  - This compiler's standard library has no `<{{header}}>` yet.
  - This compiler predates `-std={{standard}}`.
  - The code uses a language or library feature that GCC {{gcc}} does not provide.
  - The code uses a language or library feature that this compiler does not provide.
check:
  - ${CXX:-c++} -x c++ -include {{header}} -E /dev/null >/dev/null && echo "new enough" || echo "too old"
  - ${CXX:-c++} -x c++ -std={{standard}} -E /dev/null >/dev/null && echo "new enough" || echo "too old"
  - c++ --version
confirmedBy:
  - '^too old$'
  - '^[cg]\+\+ \(.+\) [4-7]\.\d+\.\d'
refutedBy:
  - '^new enough$'
  - '^[cg]\+\+ \(.+\) 1[4-9]\.\d+\.\d'
fix:
  - when:
      text: 'dialect "CUDA'
    text: >-
      This CMake does not know how to ask this `nvcc` for that standard. Upgrade CMake, make sure that a current
      `nvcc` comes first on `PATH`, and configure in an empty folder.
  - when:
      facts:
        distro: 'rhel|centos|rocky|alma'
    text: >-
      Install and enable a newer `gcc-toolset` (`devtoolset` on version 7), then build from an empty folder.
  - >-
    Install a newer compiler, select it with the `CC` and `CXX` variables, and build from an empty folder, because
    CMake remembers the old one.
projectBugIf: your compiler is one that we list as supported
examples:
  match:
    - 'main.c:7:23: fatal error: stdatomic.h: No such file or directory'
    - 'g++: error: unrecognized command line option ‘-std=c++17’'
    - 'error: #error "You''re trying to build PyTorch with a too old version of GCC. We need GCC 9 or later."'
    - 'a.cpp:3:10: fatal error: format: No such file or directory'
    - 'CMake Error: Target "demo" requires the language dialect "CUDA17" (with compiler extensions)'
  miss:
    - g++ -std=c++17 -c main.cpp
  confirm: g++ (GCC) 4.8.5 20150623 (Red Hat 4.8.5-44)
  refute: c++ (GCC) 14.2.1 20240910
