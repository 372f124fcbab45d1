version: 1
id: python/requirement-invalid
kind: usage
title: the installer cannot read one of its arguments or requirement lines
confidence: possible
proven:
  - { text: 'wheel filename|Invalid requirement: "''' }
patterns:
  - 'ERROR: Invalid requirement: [''"]'
  - '\.whl is not a valid wheel filename|ERROR: Invalid wheel filename'
supportedBy:
  - when: { text: 'wheel filename|Invalid requirement: "''' }
    reason: the name was changed on the way, by a download or by the shell
cause:
  - when: { text: 'wheel filename' }
    text: A wheel's file name holds its version and platform, and this one was renamed.
  - The text is not in pip's syntax. Single quotes on Windows, a comment after the command and a list exported by conda are the usual reasons.
fix:
  - when: { text: 'wheel filename' }
    text: Give the file its original name again.
  - Put the requirement in double quotes, write `==` before a version, and leave out any comment. Install a conda list with conda.
projectBugIf: the line is in one of our requirements files
source: pypa/pip, src/pip/_internal/req/constructors.py
examples:
  match:
    - 'ERROR: Invalid requirement: "''demo[all]''"'
    - log: 'ERROR: demo.whl is not a valid wheel filename.'
      says: original name
  miss:
    - 'Requirement already satisfied: demo'
