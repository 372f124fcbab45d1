version: 1
id: os/file-watch-limit
kind: environment
title: the limit on watched files is too low
confidence: likely
closable: true
proven: true
patterns:
  - 'System limit for number of file watchers reached'
  - '\bwatch \S+ ENOSPC'
  - 'inotify (?:watch|instance) limit reached'
  - 'user limit \(\d+\) on the number of inotify|User limit of inotify (?:watches|instances) reached|OS file watch limit reached|(?:create fsnotify watcher|inotify_init1?): [Tt]oo many open files|inotify_add_watch.*[Nn]o space left'
keepOpenIf:
  - text: '(?i)instance|too many open'
cause: Linux limits how many files one user may watch for changes. The disk is not full.
check: sysctl fs.inotify.max_user_watches fs.inotify.max_user_instances
fix:
  - when:
      text: '(?i)instance|too many open'
    text: Run `sudo sysctl fs.inotify.max_user_instances=1024`, on the host if this is a container.
  - >-
    Run `sudo sysctl fs.inotify.max_user_watches=524288`, or leave large folders such as `node_modules` out of the
    watch.
projectBugIf: we watch folders that we have no need to
examples:
  match:
    - "Error: ENOSPC: System limit for number of file watchers reached, watch '/app/src'"
    - 'Error: watch /app/src ENOSPC'
    - log: 'Error: failed to create fsnotify watcher: too many open files'
      says: max_user_instances=1024
  miss:
    - 'ENOSPC: no space left on device, write'
