version: 1
id: os/data-damaged
kind: environment
title: the program's data files are damaged or belong to something else
confidence: likely
patterns:
  - 'database disk image is malformed|file is not a database|Data is not in recognized format|wallet(?:\.dat)? corrupt'
  - 'Error opening block database|Incorrect or no genesis block found|ReadBlockFromDisk: (?:Deserialize or I/O error|Errors in block header|OpenBlockFile failed)'
  - 'MDB_(?:CORRUPTED|PAGE_NOTFOUND|INVALID|CURSOR_FULL): |SQLITE_(?:CORRUPT|NOTADB)\b|DB_RUNRECOVERY: Fatal error'
  - 'could not locate a valid checkpoint record|invalid page in block \d+ of relation|incorrect checksum in control file|missing chunk number \d+ for toast value'
  - 'Bad file format reading the append only file|Wrong signature trying to load DB|Short read or OOM loading DB|Wrong RDB checksum|RDB CRC error'
  - 'InnoDB: Database page corruption|is marked as crashed and (?:should be repaired|last)|WT_TRY_SALVAGE|CorruptIndexException|wal: crc mismatch|leveldb: manifest corrupted|leveldb/table: corruption on'
  - '(?:error|fatal): (?:object file \S+ is empty|loose object \w+ .*is corrupt|index file corrupt)'
unless:
  - text: 'MIOpen'
  - frames: 'diskcache[/\\]'
proven:
  - text: 'object file|loose object|index file'
cause: The stored data fails the program's checks. A power cut, a full or failing disk, faulty RAM, or copying files while they were in use can each do that.
check:
  - when:
      text: 'disk image is malformed|SQLITE_CORRUPT'
    text: 'sqlite3 -readonly DATABASE ''pragma quick_check(1)'' 2>/dev/null'
confirmedBy: '^\*\*\* in database main \*\*\*$'
refutedBy: '^ok$'
fix:
  - when:
      text: 'disk image is malformed|SQLITE_CORRUPT'
    text: >-
      Stop the program and back the folder up. Restore the file, or salvage it with `sqlite3 old.db .recover | sqlite3
      new.db`. Keep it on a local disk, not a network share.
  - when:
      text: 'append only file'
    text: Back the folder up, then run `redis-check-aof --fix` on the file.
  - when:
      text: 'checkpoint record|block \d+ of relation|control file|toast value|InnoDB'
    text: Stop the server and copy its folder before you try anything. Restore the last backup, and check the disk.
  - when:
      text: 'object file|loose object|index file'
    text: Copy your uncommitted work elsewhere, and clone the repository again.
  - >-
    Back the folder up, with any keys or wallets in it. Then restore the damaged database, or move it aside for the
    program to rebuild. If it happens again, test the disk and RAM.
projectBugIf: it follows a clean shutdown on healthy hardware
examples:
  match:
    - 'sqlite3.DatabaseError: database disk image is malformed'
    - 'Error opening database: MDB_PAGE_NOTFOUND: Requested page not found'
    - 'PANIC:  could not locate a valid checkpoint record'
    - log: 'Bad file format reading the append only file appendonly.aof.1.incr.aof'
      says: redis-check-aof
  miss:
    - 'sqlite3.OperationalError: no such table: users'
    - 'Error: MDB_MAP_FULL: Environment mapsize limit reached'
  confirm: |
    *** in database main ***
    Page 3: btreeInitPage() returns error code 11
  refute: ok
