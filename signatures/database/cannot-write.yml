version: 1
id: database/cannot-write
kind: environment
title: the database cannot write to its data folder
confidence: likely
proven:
  - { text: 'watermark|space exceeded' }
patterns:
  - 'MISCONF (?:Redis|Valkey|Errors writing)|attempt to write a readonly database|data directory "[^"]+" has (?:wrong ownership|invalid permissions|group or world access)'
  - 'could not change permissions of directory|flood[- ]stage (?:disk )?watermark|mvcc: database space exceeded|OOM command not allowed when used memory'
cause:
  - when:
      text: 'watermark|space exceeded|OOM command'
    text: The store has reached its limit of disk or memory, and refuses writes until there is room.
  - The folder is full or read-only, or belongs to another user than the one that the database runs as.
fix:
  - when:
      text: 'OOM command'
    text: Raise `maxmemory`, or remove keys that you no longer need, which deletes data.
  - when:
      text: 'space exceeded'
    text: Compact and defragment etcd, then run `etcdctl alarm disarm`.
  - when:
      text: 'watermark'
    text: Free some space on the data disk.
  - >-
    Check the free space, and make the database's user the owner of both the files and their folder. In Docker, use a
    named volume rather than a Windows or network folder.
projectBugIf: we created that folder, or open the database read-only ourselves
source: Redis 8, the messages of redis-server; PostgreSQL 18, those of postgres
examples:
  match:
    - 'ReplyError: MISCONF Redis is configured to save RDB snapshots, but it''s currently unable to persist to disk.'
    - 'sqlite3.OperationalError: attempt to write a readonly database'
  miss:
    - Background saving terminated with success
