version: 1
id: toolchain/cpu-target-unknown
kind: environment
title: the compiler or assembler does not know this CPU's instructions
confidence: possible
specificity: general
patterns:
  - 'invalid feature modifier .*in [''‘]-m'
  - 'bad value \(?[''‘]?[\w.+-]+[''’]?\)? for [''‘]?-m(?:arch|tune|cpu)='
  - 'unknown value [''‘][\w.+-]+[''’] for [''‘]?-m(?:arch|tune|cpu)'
  - 'unrecognized command[ -]line option [''‘"]-m(?:avx|amx|f16c|fma|no-avx|bmi)'
  - '(?:Error: |错误： ?)(?:no such instruction|unsupported instruction|unknown architectural extension|selected processor does not support|unrecognized opcode|unknown mnemonic|operand (?:size|type) mismatch for .v)'
  - '(?:implicit declaration of|call to undeclared) function [''‘](?:vld\dq?_|vst\dq?_|vdotq_|_mm\d{0,3}_|__riscv_)'
  - '[''‘](?:vld\dq?_|_mm\d{0,3}_)\w+[''’] was not declared in this scope'
  - 'unknown (?:target CPU|type name) [''‘](?:apple-m\d|znver\d|sapphirerapids|__m512bh|__bf16|_Float16)'
  - 'the clang compiler does not support ''-m(?:arch|cpu)='
  - 'error: incompatible types? .{0,60}[''‘](?:__m(?:128|256|512)|u?int8x16x[24]_t|int16x8x2_t)|unknown type name [''‘](?:u?int|float)\d+x\d+(?:x\d)?_t'
  - 'unknown (?:prefixed|z) ISA extension|unsupported argument ''[\w.+-]+'' to option ''-m(?:arch|cpu)='
  - 'unrecognized command[ -]line option [''‘"]-(?P<option>m(?:avx512|avxvnni|amx)[\w-]*)'
supportedBy:
  - when: &oldAssembler
      text: '(?:no such|unsupported) instruction:? .v'
    reason: the assembler rejects a vector instruction that the compiler knows, so `binutils` is the older of the two
  - when:
      text: '-m(?:avx512|avxvnni|amx)|sapphirerapids|alderlake|icelake|cascadelake|znver\d|x86-64-v\d|invalid feature modifier in .-march=armv8\.\d-a(?:\+(?:dotprod|fp16|bf16|i8mm))+[''’]'
    reason: newer compilers accept this CPU or feature
  - when:
      versions:
        gcc: '<7'
    reason: GCC {{gcc}} predates many of these instructions
proven:
  - *oldAssembler
  - text: 'bad value .{1,2}(?:sapphirerapids|alderlake|icelake|cascadelake|tigerlake|znver\d|x86-64-v\d)'
cause: >-
  The build uses CPU instructions that are newer than this compiler or its assembler. The assembler comes from
  `binutils`, which can lag behind the compiler.
check:
  - uname -m; ${CC:-cc} -{{option}} -fsyntax-only -x c /dev/null && echo known || echo "too old"
  - cc --version; as --version
confirmedBy:
  output: '^too old$'
  without: '^(?:aarch64|arm|ppc|riscv|s390|loong)'
refutedBy: '^known$'
fix: >-
  Install a newer compiler and `binutils` and build from an empty folder, or turn off the build option that targets
  this CPU's newest instructions.
projectBugIf: your compiler is one that we list as supported
examples:
  match:
    - 'cc: error: unrecognized command-line option ‘-mavx512fp16’'
    - 'cc1plus: error: invalid feature modifier in ‘-march=armv8.2-a+bf16’'
    - "/tmp/ccA.s:120: Error: no such instruction: `vpdpbusd %ymm1,%ymm2,%ymm0'"
    - 'q.c:40:27: error: implicit declaration of function ‘vld1q_u8_x4’'
    - 'q.c:40:27: error: incompatible types when initializing type ‘__m256i’ using type ‘int’'
    - log: '/tmp/cc1.s:26007: 错误：unsupported instruction `vpdpbusd'''
      says: the assembler rejects a vector instruction that the compiler knows
    - log: 'cc1plus: error: bad value (''sapphirerapids'') for ''-march='' switch'
      says: newer compilers accept this CPU or feature
    - '/tmp/cc1.s:90: Error: selected processor does not support `sdot v0.4s,v1.16b,v2.16b'''
  miss:
    - 'q.c:40:27: error: implicit declaration of function ‘read_block’'
  confirm: "x86_64\ntoo old"
  refute: "x86_64\nknown"
