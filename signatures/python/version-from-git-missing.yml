version: 1
id: python/version-from-git-missing
kind: environment
title: the source has no Git history to take its version from
confidence: likely
proven:
  - { not: { facts: { container: '.' } } }
patterns:
  - 'setuptools-scm was unable to detect version'
cause: >-
  The package works out its version from Git tags, and a ZIP download or a copy without `.git` has none.
check: git rev-parse --is-inside-work-tree
confirmedBy: 'not a git repository'
refutedBy: '^true$'
fix: >-
  Build from a `git clone` with its tags, or set `SETUPTOOLS_SCM_PRETEND_VERSION` to the version that you are
  building.
projectBugIf: it happens with our published source archive or Dockerfile
source: https://github.com/pypa/setuptools-scm/issues/1184
examples:
  match:
    - 'LookupError: setuptools-scm was unable to detect version for /src.'
  miss:
    - Collecting setuptools-scm
  confirm: 'fatal: not a git repository (or any of the parent directories): .git'
  refute: 'true'
