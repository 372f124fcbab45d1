version: 1
id: os/package-manager-busy
kind: environment
title: the system's package manager is locked or was interrupted
confidence: likely
proven: true
patterns:
  - 'Could not get lock /var/lib/(?:dpkg|apt)'
  - 'dpkg was interrupted, you must manually run'
  - 'Unable to acquire the dpkg frontend lock.*is another process|failed to init transaction \(unable to lock database\)|System management is locked by the application|Another active Homebrew .{0,20}process is already in progress'
cause: Another installation, often an automatic update, is running or did not finish.
fix:
  - when:
      text: 'was interrupted'
    text: Run `sudo dpkg --configure -a`, then try again.
  - Wait for the other installation to end, then try again. Do not delete the lock while it runs.
examples:
  match:
    - 'E: Could not get lock /var/lib/dpkg/lock-frontend. It is held by process 912'
  miss:
    - 'E: Could not open lock file /var/lib/dpkg/lock-frontend - open (13: Permission denied)'
    - Waiting for cache lock
