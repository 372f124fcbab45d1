version: 1
id: os/open-files-limit
kind: environment
title: the limit on open files is too low
confidence: possible
specificity: general
patterns:
  - '[Tt]oo many open files'
  - 'received 0 items of ancdata'
supportedBy:
  - when:
      text: 'NCCL WARN'
    reason: NCCL opens sockets to every peer at start-up, which a default limit does not allow for
cause: Every connection and file counts towards a limit for each process, which is often only 1,024.
check: ulimit -n
fix: Run `ulimit -n 65535` before starting, or pass `--ulimit nofile=65535` to Docker.
projectBugIf: the number of open files keeps growing under a steady load
examples:
  match:
    - 'OSError: [Errno 24] Too many open files'
    - log: 'NCCL WARN Call to accept failed : Too many open files'
      says: NCCL opens sockets to every peer at start-up
  miss:
    - open files (-n) 1024
