version: 1
id: os/path-too-long
kind: environment
title: a path is longer than the system allows
confidence: possible
patterns:
  - 'AF_UNIX path (?:too long|length cannot exceed)'
  - 'ipc path ".*" is longer than \d+ characters'
  - 'Filename too long'
  - 'does not have Windows Long Path support enabled'
  - '\[WinError 206\]'
  - 'The filename or extension is too long|System\.IO\.PathTooLongException|exceeds the OS max path limit|Unix-domain socket path .+ is too long|too long for Unix domain socket'
proven:
  - text: 'Long Path support|unable to create file .*Filename too long'
cause: A socket's path is limited to about 100 characters, and a Windows path to 260 by default.
check:
  - when:
      text: '(?i)unix|ipc path'
    text: 'echo "TMPDIR has ${#TMPDIR} characters"'
# macOS gives every user one of about 50.
confirmedBy: '^TMPDIR has (?:[6-9]\d|\d{3}) characters$'
refutedBy: '^TMPDIR has 1?\d characters$'
fix:
  - when:
      text: '(?i)unix|ipc path'
    text: Point `TMPDIR` at a short path, such as `/tmp`.
  - when:
      text: 'Filename too long'
    text: Run `git config --global core.longpaths true`, or clone into a short folder such as `C:\src`.
  - Move the project to a short folder such as `C:\src`, or turn on `LongPathsEnabled` in Windows.
projectBugIf: the long part of the path is a name that we generate
examples:
  match:
    - 'OSError: AF_UNIX path too long'
  miss:
    - 'ValueError: prompt too long'
  confirm: TMPDIR has 96 characters
  refute: TMPDIR has 0 characters
