version: 1
id: toolchain/compiler-out-of-memory
kind: environment
title: the build ran out of memory
confidence: likely
closable: true
patterns:
  - 'Killed signal terminated program (?:cc1|lto1|as\b)'
  - 'internal compiler error: Killed'
  - '''(?:cicc|ptxas|cudafe\+\+)'' died due to signal 9'
  - 'unable to execute command: Killed'
  - 'ld terminated with signal 9'
  - 'LLVM ERROR: out of memory'
  - 'fatal error C10(?:60|76|02)\b'
  - '已杀死 signal terminated program'
  - '\*\*\* \[[^\]]+\.o\] Killed'
keepOpenIf:
  - text: 'LLVM ERROR|error C10'
cause: >-
  The system killed the compiler to free memory. One compile job can take several gigabytes, and builds often start
  one for each core.
check: free -h; nproc
fix: >-
  Build with fewer jobs: `-j2` for make and CMake, or `MAX_JOBS=2` for pip. In Docker Desktop or WSL, also raise the
  virtual machine's memory.
projectBugIf: a single job exhausts a machine that meets our stated requirements
examples:
  match:
    - 'c++: fatal error: Killed signal terminated program cc1plus'
    - "nvcc error   : 'cicc' died due to signal 9 (Kill signal)"
    - 'make: *** [Makefile:20: ggml.o] Killed'
    - 'a.cpp(90): fatal error C1060: compiler is out of heap space'
  miss:
    - 'cc1plus: all warnings being treated as errors'
