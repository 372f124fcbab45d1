version: 1
id: os/file-in-use
kind: environment
title: a file is held open elsewhere
confidence: possible
specificity: general
patterns:
  - 'OperationalError: database is locked|SQLITE_BUSY\b|SQLite Error 5: '
  - 'because it is being used by another process|另一个程序正在使用此文件'
  - 'EBUSY: resource busy or locked'
unless:
  - text: 'IO error: '
cause: >-
  A second copy of the program holds the file, or on Windows a virus scanner or sync tool does. Locks also fail on
  network shares.
fix: Close other programs that use the file, and keep it on a local disk outside synchronised folders.
projectBugIf: nothing else is running, so that we hold the file ourselves
examples:
  match:
    - 'PermissionError: [WinError 32] The process cannot access the file because it is being used by another process'
    - 'sqlite3.OperationalError: database is locked'
  miss:
    - 'Error: the port is being used by another process'
    - 'sqlite3.OperationalError: no such table: users'
