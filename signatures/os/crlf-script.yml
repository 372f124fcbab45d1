version: 1
id: os/crlf-script
kind: environment
title: a script has Windows line endings
confidence: likely
patterns:
  - '(?:\^M|\\r)[''’]?: (?:bad interpreter|command not found|No such file or directory)'
  - 'syntax error near unexpected token .\$''[^'']*\\r'''
  - '/bin/(?:ba)?sh\^M: |env: (?:can''t execute )?[''‘]?\w+\\r|set: pipefail\\r: invalid option'
# A Node.js or Python script mostly comes from a package that was published that way.
proven:
  - not:
      - text: 'node|python'
cause: >-
  The file has a carriage return at the end of each line, which Linux takes as part of the command. Git on Windows
  adds them when it checks files out.
check: 'git ls-files --eol ''*.sh'' | cut -c1-15 | sort -u'
confirmedBy: '^i/lf\s+w/crlf'
refutedBy:
  - '^i/crlf\s'
  - output: '^i/lf\s+w/lf'
    without: 'w/crlf'
fix: Run `git config --global core.autocrlf input` and clone again, or convert the file with `dos2unix`.
projectBugIf: the file is committed with those line endings
examples:
  match:
    - 'bash: ./build.sh: /bin/bash^M: bad interpreter: No such file or directory'
    - "build.sh: line 2: $'\\r': command not found"
  miss:
    - 'bash: ./build.sh: /bin/zsh: bad interpreter: No such file or directory'
  confirm: i/lf    w/crlf
  refute: i/crlf  w/crlf
