version: 1
id: os/open-files-limit
kind: environment
title: the limit on open files is too low
confidence: possible
specificity: general
patterns:
  - '[Tt]oo many open files'
  - 'received 0 items of ancdata'
  - 'max file descriptors \[\d+\] for \w+ process is too low|No file descriptors available'
supportedBy:
  - when:
      text: 'NCCL WARN'
    reason: NCCL opens sockets to every peer at start-up, which a default limit does not allow for
  - when:
      text: 'process is too low'
    reason: the program checked the limit at start-up
# Anywhere else, a leak in the program is as likely.
proven:
  - text: 'NCCL WARN|process is too low'
cause: Every connection and file counts towards a limit for each process, which is often only 1,024.
check: ulimit -n
# A leak reaches the usual 1,024 as well, so only a lower limit confirms.
confirmedBy: '^\d{2,3}$'
refutedBy: '^(?:\d{5,}|unlimited)$'
fix: >-
  Run `ulimit -n 65535` before starting. A service needs `LimitNOFILE=65535` in its unit, and a container `--ulimit
  nofile=65535`.
projectBugIf: the number of open files keeps growing under a steady load
examples:
  match:
    - 'OSError: [Errno 24] Too many open files'
    - log: 'NCCL WARN Call to accept failed : Too many open files'
      says: NCCL opens sockets to every peer at start-up
  miss:
    - open files (-n) 1024
  confirm: '256'
  refute: '1048576'
