version: 1
id: toolchain/multilib-missing
kind: environment
title: the system lacks the 32-bit libraries that this build targets
confidence: likely
patterns:
  - 'fatal error: ''?(?:gnu/stubs-32|bits/libc-header-start)\.h'
  - 'skipping incompatible \S+/lib(?:gcc|stdc\+\+|c)\.(?:a|so) when searching'
proven:
  - text: 'fatal error'
cause: The build is for 32-bit x86, or another target than the machine's, and the C library is installed only for the machine's own.
fix: >-
  Run `sudo apt-get install gcc-multilib g++-multilib`. On Fedora and RHEL, run `sudo dnf install glibc-devel.i686
  libstdc++-devel.i686`. If you did not mean to build for 32 bits, remove `-m32`.
projectBugIf: our default build passes `-m32` and our instructions do not say so
source: glibc's gnu/stubs.h and stdio.h, as `gcc -m32` reads them without the 32-bit package
examples:
  match:
    - '/usr/include/stdio.h:27:10: fatal error: bits/libc-header-start.h: No such file or directory'
  miss:
    - '/usr/bin/ld: skipping incompatible /opt/demo/libdemo.a when searching for -ldemo'
