version: 1
id: toolchain/submodule-out-of-date
kind: environment
title: a submodule is not at the commit that this checkout names
confidence: likely
patterns:
  - 'Submodule ''[^'']+'' is not up-to-date'
  - 'Fetched in submodule path ''[^'']+'', but it did not contain'
  - 'Unable to checkout ''[0-9a-f]+'' in submodule path'
  - 'upload-pack: not our ref [0-9a-f]{40}|fatal: reference is not a tree: [0-9a-f]{40}'
  - 'Unable to find current (?:\S+ )?revision in submodule path'
# Git's own errors also appear when a project names a commit that it never pushed.
proven:
  - text: 'is not up-to-date'
cause: '`git pull` neither moves submodules nor notices that one has a new address.'
check: git config -f .gitmodules --get-regexp 'url$' | grep -vxFf <(git config --get-regexp 'url$') || git submodule status
confirmedBy:
  - '^submodule\.\S+\.url (?:\w+://|/|\w+@)'
  - { output: '^\+[0-9a-f]{40} ', when: { text: 'not up-to-date' } }
refutedBy:
  output: '^ ?[0-9a-f]{40} '
  without: '^[-+][0-9a-f]{40} '
fix: Run `git submodule sync --recursive`, then `git submodule update --init --force --recursive`.
projectBugIf: a fresh recursive clone fails too
examples:
  match:
    - "fatal: Fetched in submodule path 'vendor/fmt', but it did not contain 0123abcd. Direct fetching of that commit failed."
    - |
      CMake Error at CMakeLists.txt:20 (message):
        Submodule 'vendor/fmt' is not up-to-date.  Please update all submodules
  miss:
    - "-- Submodule 'vendor/fmt' is up-to-date"
  confirm: submodule.vendor/fmt.url https://example.com/fmt.git
  refute: ' 0123456789abcdef0123456789abcdef01234567 vendor/fmt (10.2.1)'
