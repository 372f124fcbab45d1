version: 1
id: os/permission-denied
kind: environment
title: this user may not access a file or folder
confidence: possible
specificity: fallback
patterns:
  - '\[Errno 13\] Permission denied(?:: ''(?P<path>[^'']+)'')?'
  - 'EACCES: permission denied'
  - 'EPERM: operation not permitted'
  - '\[WinError 5\]'
  - '(?i)(?:error|fail|cannot|can''t|could not|unable|sh: |mkdir|open ).*: Permission denied'
  - 'zsh: permission denied'
  - 'java\.nio\.file\.AccessDeniedException'
  - 'Permission denied \(os error 13\)'
  - 'Operation not permitted: ''|detected dubious ownership in repository|running scripts is disabled on this system|are you root\?|requires superuser privilege|This command has to be run with superuser'
supportedBy:
  - when:
      text: '\.cache|/home/|/root/|/usr/|/mnt/|/data|Program Files'
    reason: the path is a cache, system or data folder, whose owner depends on how this machine was set up
  - when:
      text: 'dubious ownership|scripts is disabled|are you root|superuser'
    reason: the message names the right or setting that this account lacks
doubtedBy:
  - when:
      text: '''/tmp/|''/\.\w|\.lock'''
    reason: the program chose a shared or fixed place for its own files
  - when:
      text: '^PermissionError.*(?:site|dist)-packages'
    reason: the program is writing to or running a file inside its own installation
cause: >-
  The path belongs to another user or lacks the needed permission. An earlier run with `sudo`, or a container with a
  different user, often leaves such files.
check:
  - id; ls -ld {{path}}
  - id
fix: >-
  Make your user the owner of the path, or choose a location that you can write to. A script also needs `chmod +x`.
projectBugIf: we write to a fixed or shared location that you cannot change
examples:
  match:
    - "PermissionError: [Errno 13] Permission denied: '/data/.cache'"
    - 'bash: ./run.sh: Permission denied'
    - log: 'fatal: detected dubious ownership in repository at ''/src'''
      says: the message names the right or setting that this account lacks
    - log: 'PermissionError: [Errno 13] Permission denied: ''/.cache'''
      says: the program chose a shared or fixed place for its own files
    - log: 'PermissionError: [Errno 13] Permission denied: ''/usr/lib/python3/dist-packages/demo/build'''
      says: the program is writing to or running a file inside its own installation
  miss:
    - '403 Forbidden: permission denied for this token'
