version: 1
id: os/platform-unsupported
kind: environment
title: this package does not run on your operating system
confidence: likely
patterns:
  - 'does not support Windows'
  - 'No module named ''(?:resource|fcntl|pwd|grp|termios)'''
  - 'module ''(?:os|signal|socket)'' has no attribute ''(?:fork|uname|getuid|geteuid|setsid|sched_getaffinity|SIGKILL|SIGALRM|SIGQUIT|SIGHUP|SIGUSR1|AF_UNIX)'''
  - '(?:Error|Exception): .*only (?:supports|supported on|works on|available on) Linux'
  - 'Windows not yet supported for'
  - 'cannot find context for ''fork'''
  - '(?:ERR!|error) (?:notsup Unsupported platform|code EBADPLATFORM)'
doubtedBy:
  - when:
      text: 'has no attribute|context for'
    reason: one Unix-only call is often simple to guard
# A module or call that only Unix has is often simple to avoid, so projects mend those.
proven:
  - text: 'does not support Windows|Error: .*only .*Linux'
cause: The code relies on features that only Linux, or another Unix, provides.
fix: Run it on Linux. On Windows, WSL 2 or a Linux container will do.
projectBugIf: we list your operating system as supported
examples:
  match:
    - 'RuntimeError: uvloop does not support Windows at the moment'
    - "ModuleNotFoundError: No module named 'resource'"
    - log: 'AttributeError: module ''os'' has no attribute ''sched_getaffinity'''
      says: one Unix-only call is often simple to guard
  miss:
    - "ModuleNotFoundError: No module named 'resources'"
