version: 1
id: memory/host-allocation-failed
kind: environment
title: there is not enough free RAM
confidence: possible
specificity: general
proven:
  - text: 'Not enough host memory|Too large swap space|fatal error: \S+: Cannot allocate memory'
patterns:
  - 'DefaultCPUAllocator: (?:can.t allocate memory|not enough memory)'
  - '\[Errno 12\] Cannot allocate memory'
  - '(?i)(?:error|failed|mmap|fork|exhausted).*: Cannot allocate memory'
  - 'std::bad_alloc'
  - 'MemoryError: Unable to allocate \d'
  - '^MemoryError$'
  - '(?:unable|failed) to allocate CPU\w* buffer'
  - 'ggml_\w+: (?:insufficient memory|failed to allocate buffer of size)'
  - 'cc1(?:plus)?: out of memory allocating'
  - 'Not enough host memory available'
  - 'Too large swap space\. \d'
  - 'mmap failed: (?:Out of memory|Not enough space)'
  - 'posix_memalign failed with error 12|GGML_ASSERT.{0,80}ctx->mem_buffer != NULL|memory allocation of \d+ bytes failed|fatal error: runtime: out of memory|There is insufficient memory for the Java Runtime'
  - 'MapViewOfFile failed: Not enough memory'
  - 'failed to allocate buffer for kv cache'
  - 'cannot allocate vector of size \d'
  - 'MemoryError: Unable to allocate (?P<size>[\d.]+) (?P<unit>[GM]iB)'
unless:
  - text: 'ibv_|[Rr]egister memory|create QP|completion queue|mlock|static TLS'
supportedBy:
  - when:
      text: 'fatal error: .*Cannot allocate memory|virtual memory exhausted|cc1(?:plus)?: out of memory'
    reason: it was the compiler that ran out of memory
  - when:
      text: 'Not enough host memory|Too large swap space'
    reason: the options ask for a larger host cache than the machine can hold
  - when:
      text: 'buffer for kv cache'
    reason: it was the KV cache that did not fit, and the context length sets its size
doubtedBy:
  - when:
      text: 'Unable to allocate [\d.]+ [TPE]iB|allocat\w+ (?:of )?\d{13,} bytes'
    reason: a terabyte or more was asked for in one piece, which suggests a miscalculation
cause:
  - The system refused {{size}} {{unit}} of main memory for one array.
  - when:
      text: 'bad_alloc'
      nearby: '(?i)\b(?:load|open|pars|deserializ|read)\w*'
    text: The system refused a request for main memory. While a file is being read, that can also mean that it is damaged or from another version.
  - The operating system refused a request for main memory. The job may be too large for the machine, or a limit on the container or process may be in the way.
check: free -h; ulimit -v
confirmedBy: '^Mem: +(?:\d+M|[0-3][.,]\dG)i?\s'
refutedBy:
  output: '^Mem:(?: +\S+){5} +\d{3}G'
  without: '^\d+$'
fix:
  - when:
      text: 'Not enough host memory'
    text: Lower `--hicache-ratio` or `--hicache-size`, or free some RAM.
  - when:
      text: 'swap space'
    text: Lower `--swap-space`, which is reserved once for each GPU.
  - when:
      text: 'for kv cache'
    text: Set a smaller context, such as `--ctx-size 4096`.
  - when:
      text: 'fatal error: .*Cannot allocate memory|virtual memory exhausted|cc1(?:plus)?: out of memory'
    text: Build with fewer parallel jobs, such as `-j2`, or add swap.
  - when:
      text: 'bad_alloc'
      nearby: '(?i)\b(?:load|open|pars|deserializ|read)\w*'
    text: If plenty of memory is free, move the file or its cache aside and let it be made again. Otherwise close other programs, or add RAM or swap.
  - Close other programs, or add RAM or swap. Otherwise give it less at once, such as a smaller input or fewer workers.
projectBugIf: the size asked for is absurd, or plenty of memory was free
examples:
  match:
    - 'RuntimeError: DefaultCPUAllocator: can''t allocate memory: you tried to allocate 68719476736 bytes.'
    - 'OSError: [Errno 12] Cannot allocate memory'
    - terminate called after throwing an instance of 'std::bad_alloc'
    - 'GGML_ASSERT: ggml.c:4408: ctx->mem_buffer != NULL'
    - log: 'ValueError: Too large swap space. 16.00 GiB out of the 15.27 GiB total CPU memory is allocated for the swap space.'
      says: '--swap-space'
    - |
      ggml_backend_cpu_buffer_type_alloc_buffer: failed to allocate buffer of size 68719476768
      llama_kv_cache_init: failed to allocate buffer for kv cache
    - '/usr/include/stdio.h:27:10: fatal error: bits/types.h: Cannot allocate memory'
  miss:
    - 'ImportError: libgomp.so.1: cannot allocate memory in static TLS block'
  confirm: 'Mem:           1.9Gi       1.7Gi        80Mi       1.0Mi       120Mi        70Mi'
  refute: "Mem:   503Gi   12Gi   400Gi   1.0Mi   90Gi   488Gi\nSwap:   0B   0B   0B\nunlimited"
