version: 1
id: rdma/locked-memory
kind: environment
title: RDMA could not pin memory, most often because of the `memlock` limit
confidence: likely
proven:
  - text: 'Call to ibv_reg_mr.*Cannot allocate memory|RLIMIT_MEMLOCK'
closable: true
keepOpenIf:
  text: 'Failed to (?:register memory|create)'
patterns:
  - 'Call to ibv_(?:reg_mr\w*|create_qp|create_cq|alloc_pd) failed'
  - 'Call to ibv_reg_dmabuf_mr failed with error Cannot allocate memory'
  - 'Failed to register memory .*(?:Cannot allocate memory|Resource temporarily unavailable|Input/output error)'
  - 'Failed to create (?:completion queue|QP: Cannot allocate memory)'
  - 'RLIMIT_MEMLOCK is \d+ bytes'
  - 'NET/OFI Unable to register memory .*Cannot allocate memory'
unless:
  - text: 'Bad address|Invalid argument|not supported'
supportedBy:
  - when: { text: 'Call to ibv_reg_mr.*Cannot allocate memory|RLIMIT_MEMLOCK' }
    reason: the system refused to pin more memory
doubtedBy:
  - when:
      text: 'Failed to create QP'
    reason: queue pairs also run out when connections are leaked
  - when:
      text: 'Failed to create completion queue'
    reason: the queue may simply be larger than this card allows
cause: RDMA pins its buffers and queues in RAM, and the request was refused. Containers and batch jobs often inherit a very small `memlock` limit; the card has limits of its own too.
check: echo "memlock $(ulimit -l)"
confirmedBy: '^memlock \d+$'
refutedBy: '^memlock unlimited$'
fix:
  - when:
      facts: { container: '.' }
    text: Start the container with `--ulimit memlock=-1`. On Kubernetes, add the `IPC_LOCK` capability. If the limit is unlimited already, register less memory.
  - Set `memlock` to `unlimited` in `/etc/security/limits.conf`, and in the service or scheduler that starts the job. In Docker, pass `--ulimit memlock=-1`. If it is unlimited already, register less memory.
projectBugIf: the limit is unlimited and the failure comes only after running for a while
links:
  - https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/troubleshooting/networking_troubleshooting.html
examples:
  match:
    - node1:20:41 [0] misc/ibvwrap.cc:268 NCCL WARN Call to ibv_create_cq failed
    - 'E0101 10:00:00.000000 41 rdma_context.cpp:198] Failed to register memory 0x7f0000000000: Cannot allocate memory [12]'
    - 'E0101 10:00:00.000000 41 rdma_context.cpp:100] Failed to create completion queue'
  miss:
    - 'E0101 10:00:00.000000 41 rdma_context.cpp:198] Failed to register memory 0x7f0000000000: Bad address [14]'
  confirm: memlock 64
  refute: memlock unlimited
