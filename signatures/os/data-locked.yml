version: 1
id: os/data-locked
kind: environment
title: another process is using the same data folder
confidence: likely
specificity: general
patterns:
  - 'Cannot obtain a lock on (?:data )?directory'
  - 'IO error: .*lock.*LOCK: |IO error: .*Failed to create lock file|Cannot acquire directory lock on|DBPathInUse|failed to obtain node locks|InnoDB: Unable to lock \S+ error: 11'
  - 'lock file "postmaster\.pid" already exists|Database may be already in use: |Could not set lock on file "|session\.lock: already locked|Failed to acquire lock on file \.lock|Timeout waiting to lock '
unless:
  - text: 'already held by process|lock hold by current process|No locks available|Permission denied'
proven:
  - text: 'Cannot obtain a lock on|DBPathInUse|InnoDB: Unable to lock'
cause: >-
  Only one process may open the folder at a time. A second copy, a background service or an earlier run that has not
  finished closing still holds it.
fix: >-
  Stop the other copy and wait for it to exit, or give each copy its own data folder. Do not delete the lock while a
  process holds it.
projectBugIf: nothing else is running, so that we hold the file ourselves
source: https://github.com/Homebrew/legacy-homebrew/issues/46055
examples:
  match:
    - 'Error: Cannot obtain a lock on data directory /var/lib/demo.'
    - 'IO error: While lock file: /var/lib/demo/LOCK: Resource temporarily unavailable'
    - 'FATAL:  lock file "postmaster.pid" already exists'
  miss:
    - Obtained lock on data directory
    - 'IO error: lock /var/lib/demo/LOCK: already held by process'
