version: 1
id: os/permission-denied
kind: environment
title: this user may not access a file or folder
confidence: possible
specificity: fallback
patterns:
  - '\[Errno 13\] Permission denied(?:: ''(?P<path>[^'']+)'')?'
  - 'EACCES: permission denied(?:, \w+ ''(?P<path>[^'']+)'')?'
  - '\b(?:open|mkdir|stat) (?P<path>\S+): permission denied'
  - 'EPERM: operation not permitted'
  - '\[WinError 5\]|UnauthorizedAccessException: Access to the path'
  - '(?i)(?:error|fail|cannot|can''t|could not|unable|sh: |mkdir|open ).*: Permission denied'
  - 'zsh: permission denied'
  - 'java\.nio\.file\.AccessDeniedException|FileNotFoundException: .*\((?:Permission denied|Access is denied)\)'
  - 'Permission denied \(os error 13\)|Access is denied\. \(os error 5\)'
  - 'Operation not permitted: ''|chown: changing ownership of .*: Operation not permitted'
supportedBy:
  - when:
      text: '\.cache|/home/|/Users/|/root/|/mnt/|/data|/config'
    reason: the path is a home, cache or data folder, whose owner depends on how this machine was set up
doubtedBy:
  - when:
      text: '''/tmp/|''/\.\w|\.lock'''
    reason: the program chose a shared or fixed place for its own files
  - when:
      text: '^PermissionError.*(?:site|dist)-packages'
    reason: the program is writing to or running a file inside its own installation
  - when: { not: { text: '[/\\]|Errno 13|EACCES' } }
    reason: the line names no path, and programs get the same error from locks, ports and their own mistakes
cause: >-
  The path belongs to another user or lacks the needed permission. An earlier run with `sudo`, or a container with a
  different user, often leaves such files.
check:
  - 'id -un; ls -ld {{path}} $(dirname {{path}}) 2>/dev/null'
  - id
confirmedBy:
  output: '^[d-][rwx-]{9}\S?\s+\d+ root\s.* /(?:home|Users)/[^/\s]+'
  without: '^root$'
refutedBy:
  output: '^root$'
  when:
    not:
      facts:
        container: '.'
fix:
  - when:
      facts:
        container: '.'
    text: >-
      On the host, make the container's user ID the owner of the mounted folder, or run the container with `--user` set
      to its owner. With SELinux, add `:z` to the mount.
  - when:
      text: 'WinError|Access is denied|Program Files|[A-Z]:\\'
    text: Close programs that have the file open, and use a folder under your user profile rather than a system one.
  - when:
      text: '/(?:home|Users)/'
    text: >-
      Take back what an earlier `sudo` created, with `sudo chown -R $USER` and the program's own folder. Then run it
      without `sudo`.
  - when:
      text: '/usr/|/opt/'
    text: >-
      That is a system folder. Install into your home folder or a virtual environment, or run only the installation step
      with `sudo`.
  - Make the user that runs the program the owner of the path, or choose a location that it can write to.
projectBugIf: we write to a fixed or shared location that you cannot change
examples:
  match:
    - log: 'Error: open /home/me/.demo/config: permission denied'
      says: chown
    - 'PermissionError: [Errno 13] Permission denied: ''/data/.cache'''
    - 'System.UnauthorizedAccessException: Access to the path ''/config/log'' is denied.'
    - log: 'PermissionError: [Errno 13] Permission denied: ''/.cache'''
      says: the program chose a shared or fixed place for its own files
    - log: 'PermissionError: [Errno 13] Permission denied: ''/usr/lib/python3/dist-packages/demo/build'''
      says: the program is writing to or running a file inside its own installation
    - log: 'Error: failed to begin a transaction: Permission denied'
      says: 'the line names no path'
  miss:
    - '403 Forbidden: permission denied for this token'
  confirm: |
    me
    drwx------ 2 root root 4096 Jan  1 10:00 /home/me/.demo
  refute: |
    root
    drwx------ 2 root root 4096 Jan  1 10:00 /home/me/.demo
