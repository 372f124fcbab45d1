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
  - 'cc1(?:plus)?(?:\.exe)?: out of memory allocating|virtual memory exhausted: '
  - 'could not compile `.*signal: 9, SIGKILL|process didn.t exit successfully: `\S*rustc .*signal: 9'
  - '/pkg/tool/\w+/(?:compile|link): signal: killed'
supportedBy:
  - when: &killed
      text: 'Killed|signal:? 9|signal: killed'
    reason: the compiler was killed from outside, as the kernel does when memory runs out
doubtedBy:
  - when:
      text: 'LLVM ERROR'
    reason: LLVM says this when one allocation is absurdly large, which is more often its own bug
keepOpenIf:
  - text: 'error C10'
proven:
  - *killed
cause: >-
  The system killed the compiler to free memory. One compile job can take several gigabytes, and builds often start
  one for each core.
check: free -m | awk -v n=$(nproc) '/^Mem/{print int($7/n), "MiB free for each core"}'
confirmedBy: '^1?\d{1,3} MiB free for each core$'
refutedBy: '^\d{5,} MiB free for each core$'
fix:
  - when:
      text: 'rustc|could not compile'
    text: Build with fewer jobs, as in `cargo build -j 1`, or add memory or swap.
  - when:
      text: '/pkg/tool/'
    text: Build with fewer jobs, as in `go build -p 1`, or add memory or swap.
  - >-
    Build with fewer jobs: `-j1` or `-j2` for make and CMake, or `MAX_JOBS=2` for pip. If one job is still killed, add
    swap or, in Docker Desktop or WSL, raise the virtual machine's memory.
projectBugIf: a single job exhausts a machine that meets our stated requirements
examples:
  match:
    - 'c++: fatal error: Killed signal terminated program cc1plus'
    - "nvcc error   : 'cicc' died due to signal 9 (Kill signal)"
    - 'make: *** [Makefile:20: ggml.o] Killed'
    - 'a.cpp(90): fatal error C1060: compiler is out of heap space'
    - log: 'example.com/demo: /usr/local/go/pkg/tool/linux_amd64/compile: signal: killed'
      says: go build -p 1
  miss:
    - 'cc1plus: all warnings being treated as errors'
  confirm: 870 MiB free for each core
  refute: 15200 MiB free for each core
