version: 1
id: mooncake/hugepages
kind: environment
title: too few huge pages are reserved
confidence: likely
proven:
  - text: 'Cannot allocate memory'
patterns:
  - '[Hh]ugepage mmap failed'
unless:
  - text: 'retrying without huge pages'
cause: The memory pool was set to use huge pages, and the kernel does not have enough free ones of that size.
check: grep -i huge /proc/meminfo
fix: Raise `vm.nr_hugepages` on the host to cover the pool, or make the pool smaller.
projectBugIf: enough huge pages are free
source: kvcache-ai/Mooncake, mooncake-store/src/mmap_arena.cpp
examples:
  match:
    - 'E0101 10:00:00.000000 41 mmap_arena.cpp:90] Arena hugepage mmap failed: Cannot allocate memory'
  miss:
    - 'HugePages_Free: 0'
    - 'E0101 10:00:00.000000 41 mmap_arena.cpp:90] Arena hugepage mmap failed for pool_size=1 bytes; retrying without huge pages'
