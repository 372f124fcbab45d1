version: 1
id: toolchain/static-library-not-pic
kind: environment
title: a static library was built without position-independent code
confidence: possible
patterns:
  - '(?P<archive>[\w./+-]+\.a)\(.*can ?not be used (?:when making a (?:shared|PIE) object|against ).*recompile with -fPI[CE]'
  - 'can ?not be used (?:when making a (?:shared|PIE) object|against ).*recompile with -fPI[CE]'
supportedBy:
  - when: &installed
      text: '(?:^| )/(?:usr|opt)/\S+\.a\('
    reason: the library was installed on this machine, not made by this build
proven:
  - *installed
cause:
  - Code that goes into a shared library or a modern executable must be compiled with `-fPIC`, and `{{archive}}` was not.
  - Code that goes into a shared library or a modern executable must be compiled with `-fPIC`, and the file in the message was not.
check: cc -shared -o /dev/null -Wl,--whole-archive {{archive}} -Wl,--no-whole-archive && echo PIC
confirmedBy:
  output: 'recompile with -fPI[CE]'
  when: { text: '(?:^| )/\S+\.a\(' }
refutedBy: '^PIC$'
fix: >-
  Rebuild that library with `-fPIC` (`-DCMAKE_POSITION_INDEPENDENT_CODE=ON` in CMake), or remove it so that a shared
  or bundled copy is used. Then build from an empty folder.
projectBugIf: the file comes from our own build
examples:
  match:
    - "/usr/bin/ld: /usr/local/lib/libflags.a(flags.o): relocation R_X86_64_PC32 against symbol `stderr' can not be used when making a shared object; recompile with -fPIC"
    - "/usr/bin/ld: flags.o: relocation R_X86_64_32 against `.rodata' can not be used when making a PIE object; recompile with -fPIE"
  miss:
    - cc -fPIC -c flags.c
  confirm: "/usr/bin/ld: /usr/local/lib/libflags.a(flags.o): relocation R_X86_64_32 against `.rodata' can not be used when making a shared object; recompile with -fPIC"
  refute: PIC
