version: 1
id: toolchain/target-unsupported
kind: environment
title: the build does not support this CPU, or this compiler for it
confidence: likely
patterns:
  - 'CPU backend requires AVX(?:512|2)\b'
  - 'MSVC is not supported for ARM'
proven:
  - text: 'MSVC is not supported'
cause: The build checks the processor and compiler before it starts, and stops when it has no code for them.
fix:
  - when:
      text: 'MSVC'
    text: Install the Clang tools in Visual Studio, and configure with Clang in an empty folder.
  - >-
    Build on a CPU with one of the instruction sets in the message. In a virtual machine, pass the host's CPU type
    through, and do not emulate another architecture.
projectBugIf: your CPU and compiler are among those that the message accepts
source: the message as ggml's src/ggml-cpu/CMakeLists.txt raises it
examples:
  match:
    - |
      CMake Error at cmake/cpu_extension.cmake:90 (message):
        vLLM CPU backend requires AVX512, AVX2, Power9+ ISA, S390X ISA, ARMv8 or RISC-V support.
    - log: 'CMake Error: MSVC is not supported for ARM, use clang'
      says: Clang
  miss:
    - vLLM CPU backend using AVX2 ISA
