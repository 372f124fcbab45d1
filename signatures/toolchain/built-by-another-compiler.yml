version: 1
id: toolchain/built-by-another-compiler
kind: environment
title: the build folder holds files made by another version of the compiler
confidence: likely
closable: true
patterns:
  - 'bytecode stream in file [''‘](?P<file>[^''’]+)[''’] generated with (?:LTO version|GCC compiler older)'
  - 'fatal error: bytecode stream generated with LTO version'
  - 'fatal error C1(?:047|853|900)\b'
  - 'PCH file (?:built from a different branch|uses an? (?:older|newer) PCH format)|has been modified since the precompiled header'
  - 'Cannot read module file .+ created by a different version of GNU Fortran'
keepOpenIf:
  - text: '\.a[''’]'
# Microsoft's two errors often name a prebuilt library that the project ships.
proven:
  - not:
      - text: 'C1047|C1900'
cause: Objects for link-time optimisation, precompiled headers and modules can be read only by the compiler that made them.
check: grep -acF "$(${CC:-cc} -dumpfullversion)" {{file}} >/dev/null && echo same || echo "another compiler"
confirmedBy: '^another compiler$'
refutedBy: '^same$'
fix: Delete the build folder and build again. If the file belongs to a library, rebuild that with this compiler too.
projectBugIf: the file is one that we ship
examples:
  match:
    - 'lto1: fatal error: bytecode stream in file ‘util.o’ generated with LTO version 11.3 instead of the expected 12.0'
    - "LINK : fatal error C1047: The object or library file 'util.lib' was created by a different version of the compiler"
  miss:
    - 'lto-wrapper: warning: using serial compilation of 4 LTRANS jobs'
  confirm: another compiler
  refute: same
