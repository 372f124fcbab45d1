version: 1
id: os/needs-administrator
kind: usage
title: this step needs administrator rights
confidence: likely
specificity: general
patterns:
  - 'are you root\?|requires superuser privilege|This command has to be run with superuser|you cannot perform this operation unless you are root|Permission denied \(you must be root\)'
  - 'The requested operation requires elevation|A required privilege is not held by the client'
  - 'Could not open lock file /var/lib/(?:dpkg|apt)'
cause: The step changes the system, and this account may not do that.
fix:
  - when:
      text: 'required privilege'
    text: >-
      Turn on Developer Mode in Windows, which lets ordinary users create symbolic links, or use an administrator's
      terminal.
  - when:
      text: 'elevation'
    text: Start the terminal with Run as administrator.
  - Repeat that step with `sudo`. In a Dockerfile, put `USER root` before it.
projectBugIf: we are meant to work without those rights
source: dpkg 1.21, its messages
examples:
  match:
    - 'dpkg: error: requested operation requires superuser privilege'
    - log: 'OSError: [WinError 1314] A required privilege is not held by the client: ''a'' -> ''b'''
      says: Developer Mode
    - log: 'E: Could not open lock file /var/lib/dpkg/lock-frontend - open (13: Permission denied)'
      says: 'sudo'
  miss:
    - Running as root
