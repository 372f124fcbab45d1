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
unless:
  - text: '\.triton/|torchinductor_'
doubtedBy:
  - when:
      text: 'Stale'
      frames: 'triton/|_inductor/|/jit/'
    reason: several processes may be racing for one kernel cache
cause: >-
  The storage returned an error or different data than was written. Power cuts, failing or external drives, and
  network mounts shared by several machines are the usual reasons.
check: sudo dmesg | grep -iE "i/o error|nfs|ext4|xfs" | tail
fix: >-
  Check the drive or mount, move the data or cache to a healthy local disk, and restore or rebuild the damaged files.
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
