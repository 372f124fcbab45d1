version: 1
id: net/git-credentials
kind: environment
title: Git has no access to a repository
confidence: possible
patterns:
  - 'Permission denied \(publickey'
  - 'Host key verification failed'
  - 'could not read Username for '''
  - 'terminal prompts disabled'
  - 'fatal: Authentication failed for'
  - 'fatal: repository ''[^'']+'' not found|ERROR: Repository not found'
supportedBy:
  - when:
      text: 'publickey|Host key'
    reason: SSH is not set up between this machine and that host
doubtedBy:
  - when:
      nearby: '(?i)submodule|ls-remote'
    reason: a submodule or dependency gave the SSH address
cause: >-
  The connection needs an SSH key or a login that this environment does not have. A private or misspelt repository
  gives the same message.
fix: >-
  For a public repository, use its `https://` address. Otherwise set up the key or token where the command runs, and
  connect once by hand.
projectBugIf: one of our dependencies or submodules uses an SSH or private address
examples:
  match:
    - 'git@example.com: Permission denied (publickey).'
    - log: |
        git@example.com: Permission denied (publickey).
        fatal: clone of 'git@example.com:a/b.git' into submodule path 'b' failed
      says: a submodule or dependency gave the SSH address
  miss:
    - Authenticated to example.com using "publickey".
