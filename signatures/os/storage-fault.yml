version: 1
id: os/storage-fault
kind: environment
title: the disk or network file system is misbehaving
confidence: likely
closable: true
specificity: general
patterns:
  - 'Stale (?:NFS )?file handle'
  - '\[Errno 5\] Input/output error: '
  - '\[Errno 37\] No locks available'
  - '\[Errno 107\] Transport endpoint is not connected: '
  - 'Structure needs cleaning'
  - 'Corruption: (?:block checksum mismatch|checksum mismatch|bad block|CURRENT file|\d+ missing files|not an sstable|bad record length)'
  - 'Corrupted block database detected'
  - 'System error while flushing: Database corrupted|Fatal LevelDB error: (?:Corruption|IO error: .*(?:Input/output error|I/O device error|cyclic redundancy check))'
  - 'Input/output error \(os error 5\)|\bEIO: i/o error, (?:open|scandir|l?stat|mkdir|fsync)|\b(?:open|stat|sync|read|write) /(?:mnt|media|data|home|var|srv)/\S+: input/output error'
  - 'Data error \(cyclic redundancy check\)|The file or directory is corrupted and unreadable|request could not be performed because of an I/O device error|Corruption: (?:corrupted compressed block|Bad table magic number|truncated block read|Sst file size mismatch)'
unless:
  - text: '\.triton/|torchinductor_'
doubtedBy:
  - when:
      text: 'Stale'
      frames: 'triton/|_inductor/|/jit/'
    reason: several processes may be racing for one kernel cache
keepOpenIf:
  - text: 'Corrupt(?:ion|ed)'
proven:
  - text: 'needs cleaning|cyclic redundancy|corrupted and unreadable|I/O device error|block checksum mismatch'
cause: >-
  The storage returned an error or different data than was written. Power cuts, failing or external drives, and
  network mounts shared by several machines are the usual reasons.
check: 'sudo dmesg | grep -iE "i/o error|fs error|not responding" | tail'
confirmedBy: 'I/O error, dev (?:sd|nvme|mmc|vd)|EXT4-fs error|nfs: server \S+ not responding'
fix:
  - when:
      text: 'Corrupt(?:ion|ed block)|Database corrupted'
    text: >-
      Back up any keys or wallets, then restore the database or let the program rebuild it. If it happens again, test
      the disk, its cable and the RAM.
  - when:
      text: 'Stale|No locks|Transport endpoint'
    text: Mount the share again, or move the data or cache to a local disk.
  - Copy what you need off the drive, then check it and its file system. Use a healthy local disk meanwhile.
projectBugIf: it recurs on a healthy local disk
examples:
  match:
    - 'OSError: [Errno 116] Stale file handle'
    - 'Fatal LevelDB error: Corruption: block checksum mismatch'
    - '*** System error while flushing: Database corrupted'
    - log: |
        Traceback (most recent call last):
          File "/venv/lib/python3.12/site-packages/triton/runtime/cache.py", line 40, in run
            data = f.read()
        OSError: [Errno 116] Stale file handle
      says: several processes may be racing for one kernel cache
  miss:
    - Verifying block checksum
  confirm: '[812.4] I/O error, dev sda, sector 2048 op 0x0:(READ)'
