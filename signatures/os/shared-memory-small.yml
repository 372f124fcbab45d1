version: 1
id: os/shared-memory-small
kind: environment
title: '`/dev/shm` is too small'
confidence: certain
closable: true
proven: true
patterns:
  - 'insufficient shared memory \(shm\)'
  - 'DataLoader worker \(pid \d+\) is killed by signal: Bus error'
  - 'unable to write to file </torch_'
  - 'unable to allocate shared memory\(shm\)'
  - 'No space left on device: ''/dev/shm/'
  - 'could not resize shared memory segment .+No space left on device'
cause: Worker processes pass data through shared memory, and a container gets only 64 MB of it by default.
check: df -h /dev/shm
confirmedBy: '\s64M\s.*\s/dev/shm$|\s100%\s+/dev/shm$'
fix: >-
  Start the container with `--shm-size=16g`. In Kubernetes, mount an `emptyDir` with `medium: Memory` at `/dev/shm`.
projectBugIf: usage keeps growing while the program runs
examples:
  match:
    - 'ERROR: Unexpected bus error encountered in worker. This might be caused by insufficient shared memory (shm).'
    - 'OSError: [Errno 28] No space left on device: ''/dev/shm/psm_1'''
  miss:
    - docker run --shm-size=16g demo
  confirm: 'shm              64M     0   64M   0% /dev/shm'
