version: 1
id: toolchain/wrong-make
kind: usage
title: this `make` or CMake generator is not the one that the build is written for
confidence: possible
patterns:
  - 'fatal error U10(?:00|01|33|34|35|36): syntax error|make: .{1,80} line \d+: (?:Need an operator|Invalid line type|Missing dependency operator)'
  - 'Could not create named generator|does not support (?:platform|toolset) specification, but'
proven:
  - not:
      - text: 'specification'
cause: Microsoft's `nmake` and BSD `make` cannot read GNU makefiles. A CMake generator must be installed, and only Visual Studio's takes `-A` or `-T`.
check: make --version; cmake --help
fix:
  - when:
      text: 'MSYS Makefiles|MinGW Makefiles'
    text: Only a Windows build of CMake has this generator. In MSYS2, use the MinGW shell and its own CMake package.
  - when:
      text: 'generator|specification'
    text: Configure in an empty folder, with a generator that `cmake --help` lists. A new Visual Studio needs a newer CMake.
  - Use GNU Make (`gmake` on BSD, or `make` in an MSYS2 shell on Windows).
projectBugIf: our instructions give that command for your system
examples:
  match:
    - 'CMake Error: Could not create named generator Visual Studio 17 2022'
  miss:
    - 'make: *** [Makefile:20: all] Error 2'
