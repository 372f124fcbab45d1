version: 1
id: os/thread-limit
kind: environment
title: the system would not start another thread or process
confidence: possible
specificity: general
patterns:
  - 'pthread_create failed'
  - 'can''t start new thread'
  - 'Thread creation failed: Resource temporarily unavailable'
  - 'fork: (?:retry: )?Resource temporarily unavailable'
  - 'unable to create (?:new )?native thread'
  - 'failed to create new OS thread'
  - 'ThreadPoolBuildError'
supportedBy:
  - when:
      text: 'Operation not permitted'
    reason: old Docker releases block the system call that newer images use to start threads
  - when:
      text: 'blas_thread_init.*temporarily unavailable'
    reason: OpenBLAS hit the limit while it loaded, before any thread could have leaked
proven:
  - text: 'pthread_create failed.*Operation not permitted'
cause:
  - when:
      text: 'Operation not permitted'
    text: The container runtime is older than this image, and blocks the call that starts threads.
  - >-
    The user or container has reached its limit on processes. Numeric libraries start a thread for each core in
    every worker.
check: ulimit -u; cat /sys/fs/cgroup/pids.max
fix:
  - when:
      text: 'Operation not permitted'
    text: Upgrade Docker and `libseccomp` on the host.
  - >-
    Raise the limit (`ulimit -u`, or Docker's `--pids-limit`), or set `OMP_NUM_THREADS` to a small number.
projectBugIf: the number of threads keeps growing under a steady load
examples:
  match:
    - log: 'OpenBLAS blas_thread_init: pthread_create failed for thread 1 of 64: Operation not permitted'
      says: Upgrade Docker
    - "RuntimeError: can't start new thread"
    - log: 'OpenBLAS blas_thread_init: pthread_create failed for thread 9 of 64: Resource temporarily unavailable'
      says: OpenBLAS hit the limit while it loaded
  miss:
    - Starting new thread
