version: 1
id: nccl/shm-too-small
kind: environment
title: '`/dev/shm` is too small for NCCL'
confidence: certain
proven: true
closable: true
patterns:
  - 'Error while creating shared memory segment \S*nccl-'
  - 'failed to extend /dev/shm/nccl-'
  - 'Call to posix_fallocate failed'
  - 'NCCL WARN Unable to allocate shared memory \(\d+ bytes\) : No space left'
unless:
  - text: 'Permission denied|Read-only file system|not supported|Too many open files'
cause: NCCL passes data between local processes through shared memory, and it could not reserve enough. Docker gives a container only 64 MB by default.
check: df -h /dev/shm
confirmedBy: '^\S+\s+(?:\d+[KM]|1\.0G)\s.*/dev/shm$|\s(?:9\d|100)% /dev/shm$'
refutedBy: '\s\d{2,4}G\s+\d{1,2}% /dev/shm$'
fix:
  - when:
      facts:
        container: 'kubernetes'
    text: 'Mount an `emptyDir` volume with `medium: Memory` at `/dev/shm`.'
  - 'Start the container with `--shm-size=16g`. On Kubernetes, mount an `emptyDir` volume with `medium: Memory` at `/dev/shm`.'
projectBugIf: '`/dev/shm` has gigabytes free, or our own chart or script sets its size'
links:
  - https://docs.nvidia.com/deeplearning/nccl/archives/nccl_2307/user-guide/docs/troubleshooting.html
examples:
  match:
    - 'node1:20:41 [1] misc/shmutils.cc:72 NCCL WARN Error: failed to extend /dev/shm/nccl-a1B2c3 to 5767524 bytes'
    - 'node1:20:41 [1] include/shm.h:28 NCCL WARN Call to posix_fallocate failed : No space left on device'
    - 'node1:20:41 [0] shm.h:60 NCCL WARN Unable to allocate shared memory (4263936 bytes) : No space left on device'
    - 'Call to posix_fallocate failed : No space left on device'
  miss:
    - 'node1:20:41 [1] NCCL INFO Channel 00 : 1[1] -> 0[0] via SHM/direct/direct'
    - 'node1:20:41 [1] include/shm.h:28 NCCL WARN Call to posix_fallocate failed : Operation not supported'
  confirm: 'shm              64M     0   64M   0% /dev/shm'
  refute: 'tmpfs           252G  1.2G  251G   1% /dev/shm'
