version: 1
id: rocm/miopen-cache
kind: environment
title: MIOpen cannot use its kernel database
confidence: possible
proven:
  - text: 'readonly database|disk I/O error|malformed|Cannot open database'
patterns:
  - 'MIOpen.*(?:Cannot open database file|attempt to write a readonly database|database is locked|disk I/O error|database disk image is malformed)'
  - 'miopenStatusInternalError'
  - 'sqlite_db\.cpp:\d+: .*unable to open database file'
supportedBy:
  - when:
      text: 'readonly database|disk I/O error|malformed|Cannot open database'
    reason: the message names the database file's own state
cause: MIOpen keeps tuned kernels in a database under your home directory. It fails this way when that is read-only, shared over a network file system, or left from another release.
check: ls -ld ~/.cache/miopen ~/.config/miopen
fix: Point `MIOPEN_USER_DB_PATH` and `MIOPEN_CUSTOM_CACHE_DIR` at an empty local directory that you can write to.
projectBugIf: it also fails with an empty local cache
source: https://github.com/ROCm/MIOpen/issues/1010
examples:
  match:
    - 'RuntimeError: miopenStatusInternalError'
  miss:
    - 'RuntimeError: miopenStatusBadParm'
