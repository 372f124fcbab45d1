version: 1
id: os/command-line-split
kind: usage
title: a command that spans several lines was cut in two
confidence: likely
proven: true
patterns:
  - '(?:^|\s)--[\w-]+(?:=\S*)?: (?:command )?not found'
  - 'command not found: --\w'
  - 'The term ''--[\w-]+'' is not recognized'
unless:
  - text: '\\r|\^M'
cause: An option was run as a command of its own, so the program started without it and the options after it.
fix:
  - when:
      text: 'is not recognized'
    text: Write the command on one line. PowerShell does not continue a line after a backslash.
  - End each line but the last with a backslash. Nothing may follow it, not even a space, and no comment may stand between the lines.
projectBugIf: you ran one of our scripts unchanged
examples:
  match:
    - log: 'run.sh: line 4: --port: command not found'
      says: End each line
    - log: "The term '--port' is not recognized as the name of a cmdlet, function, script file, or operable program."
      says: on one line
  miss:
    - 'bash: port: command not found'
