version: 1
id: python/windows-path-escape
kind: usage
title: a Windows path in a Python string has single backslashes
confidence: likely
closable: true
proven: true
patterns:
  - '\(unicode error\) ''unicodeescape'' codec can''t decode bytes'
doubtedBy:
  - when: { frames: '-packages[/\\]|<string>' }
    reason: the string is in an installed package or in generated code
cause: In an ordinary string, the `\U` of `C:\Users` starts an escape sequence.
fix: Write the path as a raw string, such as `r"C:\Users\me"`, or with forward slashes.
projectBugIf: our code wrote that file
source: CPython 3.11, its messages
examples:
  match:
    - "SyntaxError: (unicode error) 'unicodeescape' codec can't decode bytes in position 2-3: truncated \\UXXXXXXXX escape"
  miss:
    - "UnicodeDecodeError: 'utf-8' codec can't decode bytes in position 2-3"
