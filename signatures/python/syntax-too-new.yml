version: 1
id: python/syntax-too-new
kind: environment
title: the script was run with an older Python than it is written for
confidence: possible
proven:
  - { versions: { python: '<3.6' } }
  - { nearby: '^\s*match \S+:$', not: { versions: { python: '>=3.10' } } }
patterns:
  - 'SyntaxError: invalid syntax'
when:
  nearby: '\bf["'']|:=|^\s*match \S+:|\) -> |^\s*def \w+\(\w+: |^\s*async def|^\s*type \w+ = |^\s*(?:def|class) \w+\[|^\s*except\* '
supportedBy:
  - when: { versions: { python: '<3.6' } }
    reason: Python {{python}} predates f-strings and variable annotations
doubtedBy:
  - when: { versions: { python: '>=3.12' } }
    reason: Python {{python}} reads all of this syntax, so the line has a real mistake
cause: >-
  The line uses syntax that older Python versions cannot read. On some systems `python` still means Python 2.
check: python --version
confirmedBy: '^Python (?:2\.|3\.[0-7]\.)'
refutedBy: '^Python 3\.1[2-9]\.'
fix: Run it with a Python version that the project supports, for example by calling `python3`.
projectBugIf: that version is one that we list as supported
examples:
  match:
    - |2
        File "convert.py", line 12
          print(f"loading {path}")
                                ^
      SyntaxError: invalid syntax
  miss:
    - |2
        File "convert.py", line 12
          total = = 1
                  ^
      SyntaxError: invalid syntax
  confirm: Python 2.7.18
  refute: Python 3.12.3
