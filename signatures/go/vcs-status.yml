version: 1
id: go/vcs-status
kind: environment
title: Go cannot read the Git repository around the source
confidence: likely
proven:
  - { not: { facts: { container: '.' } } }
patterns:
  - 'error obtaining VCS status: exit status \d+'
cause: >-
  Go stamps a program with its commit, and `git` failed here. The folder often belongs to another user, as in a
  container, or its `.git` is incomplete.
check: git status --short >/dev/null && echo readable
confirmedBy: '^fatal: (?:detected dubious ownership|unsafe repository|not a git repository)'
refutedBy: '^readable$'
fix: Run `git status` there and do what it says, or build with `-buildvcs=false`.
projectBugIf: our own Dockerfile or script runs the build as another user
examples:
  match:
    - 'error obtaining VCS status: exit status 128'
  miss:
    - 'build	vcs=git'
  confirm: "fatal: detected dubious ownership in repository at '/src'"
  refute: readable
