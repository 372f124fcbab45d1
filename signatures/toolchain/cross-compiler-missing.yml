version: 1
id: toolchain/cross-compiler-missing
kind: environment
title: the build is for another platform, but its C compiler or linker is this machine's own
confidence: likely
patterns:
  - 'linker `(?P<compiler>\w+-[\w.-]+-(?:gcc|clang))` not found'
  - '(?:^|[ "`])(?P<compiler>(?:aarch64|arm|armv7a?|riscv\d\d|mips\w*|powerpc\w*|xtensa|avr|i686-w64|x86_64-w64)-(?:[\w-]+-)?g(?:cc|\+\+))(?:"? not found|: (?:[Cc]ommand not found|not found|No such file)|` installed)'
  - 'pkg-config has not been configured to support cross-compilation'
  - '[Rr]elocations in generic ELF \(EM: \d+\)'
  - 'gcc_(?:arm64|arm|amd64|riscv64)\.S:\d+(?::\d+)?: [Ee]rror'
  - 'gcc: error: unrecognized command[ -]line option [''‘]-m(?:arm|threads)[''’]'
proven:
  - text: 'not found|No such file|` installed'
cause: Code for another CPU or system needs a C compiler, linker and libraries made for that target.
check: command -v {{compiler}} || echo absent
confirmedBy: '^absent$'
refutedBy: '^/\S*/{{compiler}}$'
fix:
  - Install the cross toolchain that provides `{{compiler}}`, and put its `bin` folder on `PATH`.
  - when:
      text: 'pkg-config'
    text: Install the target's libraries, and set `PKG_CONFIG_SYSROOT_DIR` to the folder that holds them.
  - >-
    Install the target's compiler, such as `gcc-aarch64-linux-gnu`, and name it in `CC` (for Cargo, as the target's
    `linker`). Then build from an empty folder. Go code that needs no C can do without it, with `CGO_ENABLED=0`.
projectBugIf: you are not building for another platform, or our own script chose the compiler
source: GCC 12, given another CPU's option
examples:
  match:
    - 'error: linker `aarch64-linux-gnu-gcc` not found'
    - 'make: arm-none-eabi-gcc: No such file or directory'
    - '/usr/bin/ld: main.o: Relocations in generic ELF (EM: 183)'
    - "gcc_arm64.S:30: Error: no such instruction: `stp x29,x30,[sp,'"
  miss:
    - aarch64-linux-gnu-gcc -c main.c
  confirm: absent
  refute: /usr/bin/aarch64-linux-gnu-gcc
