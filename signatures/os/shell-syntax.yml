version: 1
id: os/shell-syntax
kind: usage
title: the script was written for a different shell, or is not a shell script
confidence: likely
patterns:
  - 'syntax error near unexpected token'
  - '\b(?:import|from): command not found'
  - '(?:(?P<script>[\w./+-]+): )?\d+: (?:Syntax error: (?:"\(" |redirection )unexpected|source: not found|\[\[: not found|Bad substitution|set: Illegal option -o pipefail)'
unless:
  - text: '\\r|\^M'
  - text: 'configure: line \d+: syntax error'
doubtedBy:
  - when:
      text: '\.sh: (?:line )?\d+: (?:[Ss]yntax error|source|\[\[|Bad subst|set: )|/var/lib/dpkg/'
      not:
        nearby: &runWithSh '(?:^|[$#] |sudo )sh \S'
    reason: the syntax is in a script, which may have the wrong first line or not be portable
  - when: { text: 'syntax error near unexpected token', not: { text: 'token .(?:newline|\()' } }
    reason: any mistake in a script gives this, whichever shell runs it
proven:
  - text: '\.sh: \d+: '
    nearby: *runWithSh
cause:
  - '`{{script}}` uses the syntax of Bash, and was run by `sh`, which is a simpler shell on many systems.'
  - >-
    The shell could not read this. It may be a Bash script run with `sh`, a source file run as a script, or a
    placeholder such as `<path>` left in a command.
check: head -1 {{script}}
# A script that asks for Bash was given to `sh` by hand.
confirmedBy: '^#! ?/\S*(?:env )?bash\b'
refutedBy: '^#! ?/\S*(?:/|env )sh\b'
fix:
  - when:
      text: 'token .newline'
    text: Replace each `<placeholder>` with your own value, without the angle brackets.
  - Run it as `bash {{script}}`, not with `sh`.
  - Run shell scripts with `bash`, and other files with the program that they are meant for.
projectBugIf: you ran one of our scripts exactly as documented
examples:
  match:
    - log: |
        $ sh install.sh
        install.sh: 12: [[: not found
      says: bash install.sh
      avoids: the syntax is in a script
    - './model.c: line 9: syntax error near unexpected token `('''
    - log: './install.sh: 12: [[: not found'
      says: the syntax is in a script
  miss:
    - "SyntaxError: Unexpected token '<'"
  confirm: '#!/usr/bin/env bash'
  refute: '#!/bin/sh'
