version: 1
id: toolchain/compiler-32-bit
kind: environment
title: this GCC makes only 32-bit programs
confidence: likely
closable: true
proven: true
patterns:
  - 'sorry, unimplemented: 64-bit mode not compiled in'
cause: The build is for 64 bits. The original MinGW, and the `i686` builds of MinGW-w64, cannot compile for that.
check: gcc -dumpmachine
confirmedBy: '^(?:mingw32|i[3-6]86-\S+)$'
refutedBy: '^x86_64-\S+$'
fix: Install a 64-bit GCC (`x86_64-w64-mingw32` on Windows), and put it before the old one on `PATH`.
projectBugIf: our own script installed that compiler
examples:
  match:
    - 'cc1.exe: sorry, unimplemented: 64-bit mode not compiled in'
  miss:
    - 'a.cpp:3:1: sorry, unimplemented: non-trivial designated initializers not supported'
  confirm: mingw32
  refute: x86_64-w64-mingw32
