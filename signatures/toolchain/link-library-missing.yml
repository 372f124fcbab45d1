version: 1
id: toolchain/link-library-missing
kind: environment
title: the linker cannot find a library
confidence: possible
specificity: general
patterns:
  - '(?:cannot find|unable to find library|library not found for) -l(?P<name>[\w+.-]+)'
  - 'ld: library ''(?P<name>[\w+.-]+)'' not found'
  - 'LNK1(?:181|104): cannot open (?:input )?file ''(?P<name>[^'']+)\.lib'''
  - 'ld: framework (?:not found \w|''\w+'' not found)'
  - 'ERROR: C(?:\+\+)? (?:shared or static |static |shared )?library ''(?P<name>[\w+.-]+)'' not found'
  - '\bld: 找不到 -l(?P<name>[\w+.-]+)'
supportedBy:
  - when:
      text: '(?:-l|library '')(?:numa|z|bz2|lzma|lz4|zstd|ssl|crypto|curl|ibverbs|rdmacm|mlx5|aio|uring|mpi|openblas|blas|lapack|gfortran|OpenCL|GLU?|X[a-z1]+|xcb[\w-]*|vulkan|sqlite3|pq|mysqlclient|udev|usb-1\.0|asound|SDL2|sodium|gmp|pcap|readline|ncursesw?|tinfo|uuid|xml2|ffi|boost_[\w-]+)(?:$|[:''\s])'
      not:
        facts: { os: macos }
    reason: it is a well-known library, whose development package is installed separately
# This is the system's own linker, which finds the library as soon as its package is installed.
proven:
  - text: '/usr/bin/ld(?:\.\w+)?: cannot find -l(?:numa|z|bz2|lzma|lz4|zstd|ssl|crypto|curl|ibverbs|rdmacm|aio|uring|openblas|blas|lapack|OpenCL|GLU?|X11|Xxf86vm|Xcursor|Xi|Xinerama|Xrandr|Xtst|xcb|xkbcommon|vulkan|sqlite3|pq|mysqlclient|asound|SDL2|sodium|gmp|pcap|readline|ncurses|tinfo|uuid|xml2|ffi)(?:$|:)'
    not:
      - nearby: '-static\b|static version|skipping incompatible|musl'
subject: name
lookup:
  table: link-libraries
  key: name
cause:
  - >-
    The build links against `{{name}}`, but that library is not in any folder the linker searches. Linking needs the
    development package, not only the run-time one.
  - The build links against a library that is not in any folder the linker searches.
check:
  - when:
      facts: { os: macos }
    text: brew list --versions {{package}} || echo "needs {{package}}"
  - cc -print-file-name=lib{{name}}.so | grep / || echo "needs {{package}}"
confirmedBy: '^needs [\w.+@ -]+$'
refutedBy:
  output: '^/\S*/lib{{name}}\.so$'
  when:
    not:
      nearby: '(?:^| )-static\b|static version'
fix:
  - when:
      nearby: 'skipping incompatible'
    text: The copy that the linker skipped is for another architecture. Install the library for the one that you build for.
  - when:
      nearby: '(?:^| )-static\b|static version'
    text: A static build needs `lib{{name}}.a`. Install the library's static package, or build without static linking.
  - when:
      facts: { os: macos }
    text: >-
      Run `{{install}}`. Then let the linker see it with
      `export LIBRARY_PATH="$(brew --prefix {{package}})/lib"`.
  - Run `{{install}}`, then build again.
  - when:
      facts: { os: 'windows|macos|bsd' }
    text: >-
      If the build makes this library itself, look further up for the error that stopped it. Otherwise install it, and
      add its folder to `LIBRARY_PATH` (`LIB` on Windows).
  - >-
    If the build makes this library itself, look further up for the error that stopped it. Otherwise install its
    development package (`-dev` or `-devel`), or add its folder to `LIBRARY_PATH`.
projectBugIf: our own build should have produced that library
examples:
  match:
    - log: '/usr/bin/ld: cannot find -lnuma: No such file or directory'
      says: libnuma-dev
    - "ld: library 'gfortran' not found"
    - log: "LINK : fatal error LNK1181: cannot open input file 'zlib.lib'"
      avoids: -devel
    - 'ld.lld: error: unable to find library -lomp'
    - "meson.build:2:24: ERROR: C shared or static library 'pcap' not found"
    - log: |
        /usr/bin/ld: skipping incompatible /usr/lib/libz.so when searching for -lz
        /usr/bin/ld: cannot find -lz
      says: another architecture
  miss:
    - cc main.o -lnuma -o main
  confirm: needs libnuma-dev
  refute: /usr/lib/gcc/x86_64-linux-gnu/12/../../../x86_64-linux-gnu/libnuma.so
