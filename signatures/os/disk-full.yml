version: 1
id: os/disk-full
kind: environment
title: the disk is full
confidence: likely
closable: true
specificity: general
patterns:
  - '[Nn]o space left on device'
  - 'Disk quota exceeded'
  - 'There is not enough space on the disk'
  - 'You don''t have enough free space in'
  - '设备上没有空间'
  - 'database or disk is full|Disk space is too low|磁盘空间不足|not enough free disk space|needs \d+ ?[KMG]B (?:more space )?on the \S+ filesystem|node was low on resource: ephemeral-storage'
unless:
  - text: '/dev/shm|NCCL|shm\.|inotify|watch'
  - frames: 'shared_memory|multiprocessing/(?:heap|synchronize)'
  - text: 'semget|sem_open|SemLock|shared memory segment|/dev/full'
  - text: 'Errno 28\] No space left on device$'
    nearby: '/dev/shm|shared memory'
doubtedBy:
  - when: { text: '/(?:home|Users)/runner/|/__w/' }
    reason: the path is on a CI runner, whose workflow decides what fills the disk
# The kernel gives the same error for a full table of semaphores or keys, so the bare words prove nothing.
proven:
  - text: 'Errno (?:28|122)|ENOSPC|os error 28|\bwrit(?:e|ing)\b|quota|enough (?:free )?(?:disk )?space|磁盘空间不足|Disk space is too low|on the \S+ filesystem'
cause: >-
  A write failed because the file system, or your quota on it, is used up. Downloads and builds fill the home and
  temporary folders even when another disk has room.
check: 'df -h . ~ /tmp /var /dev/shm'
# Snaps, images and device folders are always full.
confirmedBy: '\s(?:99|100)%\s+(?:\S+\s+\S+\s+\d+%\s+)?/(?:$|home|root|tmp|var|data|mnt|opt|work|scratch|dev/shm|System/Volumes/Data)'
refutedBy:
  # A failed download frees its space again, so only hundreds of free gigabytes on every disk rule it out.
  output: '\s(?:\d{3}G|[\d.]+T)\s+\d+%\s+/'
  without: '\s(?:0|[\d.]+[KM]|[\d.]{1,3}G)\s+[89]\d%|\s(?:0|[\d.]+[KM]|\d\d?(?:\.\d)?G)\s+\d+%\s+/(?:$|[^d])|\s64M\s'
  when:
    not:
      text: 'quota'
fix:
  - when:
      text: '/var/lib/(?:docker|containerd)|register layer'
    text: >-
      See what Docker holds with `docker system df`. In Docker Desktop, raise the virtual disk's limit.
      `docker image prune -a` makes room, but deletes data: every image that no container uses.
  - when:
      text: 'Could not install packages|/tmp/'
    text: Point `TMPDIR` at a folder on a larger disk, since `/tmp` is often small, and try again.
  - when:
      text: 'quota'
    text: Move the caches out of your home folder by setting `XDG_CACHE_HOME` and `TMPDIR`, or ask for a larger quota.
  - when:
      text: 'Errno 28'
    text: >-
      Free some space, or point `TMPDIR` and the caches (`XDG_CACHE_HOME`, `HF_HOME`) at a larger disk. If `/dev/shm` is
      the full one, start the container with a larger `--shm-size`.
  - >-
    Free some space, or move the program's data to a larger disk. If there is room, see whether `df -i` shows that the
    inodes have run out.
projectBugIf: our own logs or caches grow without limit
examples:
  match:
    - 'OSError: [Errno 28] No space left on device'
    - 'OSError: [Errno 122] Disk quota exceeded'
    - log: 'System.IO.IOException: No space left on device : ''/home/runner/work/demo/out.log'''
      says: 'on a CI runner'
  miss:
    - |
      RuntimeError: the workers are out of shared memory
      OSError: [Errno 28] No space left on device
    - 'NCCL WARN Call to posix_fallocate failed : No space left on device'
  confirm: '/dev/sda1        50G   50G     0 100% /'
  refute: |
    /dev/sda1       900G  200G  700G  23% /
    tmpfs            16G     0   16G   0% /dev/shm
