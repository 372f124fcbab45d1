version: 1
id: os/unix-command-on-windows
kind: usage
title: the command is written for a Unix shell, and ran in a Windows one
confidence: likely
patterns:
  - '''(?:[A-Z][A-Z_]+|export|source|\.)'' is not recognized as an internal'
  - 'The term ''(?:[A-Z][A-Z_]+=[^'']*|export|source)'' is not recognized'
  - 'The token ''&&'' is not a valid statement separator|A parameter cannot be found that matches parameter name ''(?:rf|f?sSL|fsSL|LO)'''
doubtedBy:
  - when: { text: '''(?:NODE|BABEL)_(?:ENV|OPTIONS)''' }
    reason: the syntax is in a script of the package, which is not portable
  - when: { nearby: '^(?:> )?\S+@\d[\d.]* \w|^npm (?:ERR!|error)' }
    reason: npm ran the command from a script of the package, which is not portable
proven:
  - text: '''(?:[A-Z]+_[A-Z_]+|export|source)''|''[A-Z_]+='
cause: Neither cmd nor PowerShell understands Unix syntax such as `NAME=value command`.
fix:
  - when:
      text: '''source'''
    text: Activate a virtual environment by running its `Scripts\activate`, with no word before it.
  - when:
      text: '''(?:[A-Z][A-Z_]+[''=]|export'')'
    text: >-
      Set each variable on a line of its own first: `set NAME=value` in cmd, or `$env:NAME="value"` in PowerShell.
  - Run the command in Git Bash or WSL, or follow the instructions for Windows.
projectBugIf: our instructions or scripts for Windows use that syntax
examples:
  match:
    - log: '''CMAKE_ARGS'' is not recognized as an internal or external command,'
      says: set NAME=value
    - log: '''source'' is not recognized as an internal or external command,'
      says: Scripts\activate
    - log: '''NODE_ENV'' is not recognized as an internal or external command,'
      says: the syntax is in a script
    - log: |
        ```
        > demo@1.0.0 start
        'APP_PORT' is not recognized as an internal or external command,
        ```
      says: npm ran the command
  miss:
    - '''cmake'' is not recognized as an internal or external command,'
