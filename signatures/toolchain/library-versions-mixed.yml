version: 1
id: toolchain/library-versions-mixed
kind: environment
title: the build took a library's headers from one installation and its binary from another
confidence: possible
specificity: general
patterns:
  - '(?:undefined reference to .|undefined symbol: )(?P<name>boost)::(?:re_detail_\d|this_thread::hid+en::|filesystem::detail::)'
  - '(?:undefined reference to .|undefined symbol: )(?P<name>absl)::lts_\d'
  - '(?:undefined reference to .|undefined symbol: )google::(?P<name>protobuf)::internal::'
  - '(?:undefined reference to .|undefined symbol: )(?:icu_\d\d::|u(?:cnv|col|loc)?_\w+_\d\d\b)'
  - '\.so[\d.]*: undefined reference to .[^@]+@+(?:GLIBCXX|CXXABI|GLIBC|NCURSES|OPENSSL|LIBTIFF|LIBFFI|UUID|ZLIB|CURL)'
supportedBy:
  - when:
      nearby: '(?:ana|mini)conda|miniforge|compiler_compat|needed by .+ may conflict with'
    reason: the link line takes libraries from two installations
proven:
  - text: '@[A-Z]'
    nearby: '(?:ana|mini)conda|miniforge|compiler_compat'
  - text: '(?:(?:ana|mini)conda|miniforge|compiler_compat).*@[A-Z]'
cause:
  - when: &shared
      text: '@[A-Z]'
    text: >-
      A shared library needs a newer version of another than the one that the linker picked. A conda environment's
      copies often come before the system's.
  - >-
    This symbol is private to one release of the library, and the binary on the link line does not have it. Usually
    two versions are installed, or object files are left from before an upgrade.
check:
  - when: *shared
    text: command -v ld; printenv CONDA_PREFIX LD_LIBRARY_PATH
  - find /usr/include /usr/local/include $CONDA_PREFIX $CPATH -type d -path '*include/*' -name {{name}} -prune
fix:
  - when: *shared
    text: Leave any conda environment with `conda deactivate`, clear `LD_LIBRARY_PATH`, and build from an empty folder.
  - >-
    Keep one installation of the library, or point the build at one with `-DCMAKE_PREFIX_PATH`. Then build from an
    empty folder.
projectBugIf: only one version is installed and a fresh checkout fails
source: GNU ld 2.40's message, with the version suffix in ICU's unicode/uvernum.h
examples:
  match:
    - "url.cpp:(.text+0x3c): undefined reference to `boost::re_detail_107400::get_mem_block()'"
    - log: "/usr/bin/ld: /opt/demo/libdemo.so.2: undefined reference to `tigetnum@NCURSES6_TINFO_5.0.19991023'"
      says: conda deactivate
  miss:
    - "main.cpp:(.text+0x10a): undefined reference to `png_read_info'"
