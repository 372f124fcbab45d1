version: 1
id: python/interpreter-too-old
kind: environment
title: the code needs a newer Python
confidence: possible
proven:
  # On a later Python, the project has as often broken its own promise of support.
  - { versions: { python: '<3.8' } }
  - { text: 'future feature annotations' }
patterns:
  - 'TypeError: ''(?:type|ABCMeta)'' object is not subscriptable'
  - 'unsupported operand type\(s\) for \|: ''(?:type|_GenericAlias|types\.GenericAlias|_?\w*Meta)'' and'
  - 'cannot import name ''\w+'' from ''(?:typing|enum|datetime|itertools|functools)'''
  - 'No module named ''(?:tomllib|zoneinfo|dataclasses|graphlib|importlib\.metadata)'''
  - '''str'' object has no attribute ''remove(?:prefix|suffix)'''
  - 'module ''(?:asyncio|functools|argparse)'' has no attribute ''(?:timeout|to_thread|TaskGroup|cache|BooleanOptionalAction)'''
  - 'future feature annotations is not defined'
  - 'TypeError: dataclass\(\) got an unexpected keyword argument ''(?:slots|kw_only)''|TypeError: zip\(\) takes no keyword arguments'
  - 'SyntaxError: f-string(?:: unmatched ''[(\[]''| expression part cannot include a backslash)'
  - 'module ''(?:datetime|enum|typing|itertools|hashlib)'' has no attribute ''(?:UTC|StrEnum|Self|Literal|TypeAlias|pairwise|batched|file_digest)'''
  - 'Unable to evaluate type annotation .*\|'
  - 'SyntaxError: Non-ASCII character ''\\x'
supportedBy:
  - when: { versions: { python: '<3.8' } }
    reason: Python {{python}} has long been out of support
cause:
  - This syntax or part of the standard library arrived after Python {{python}}.
  - This syntax or part of the standard library arrived in a later Python than the one running.
check: python --version
fix:
  - when: { text: 'f-string|''(?:override|batched)''' }
    text: Create an environment with Python 3.12 or newer, and install there.
  - when: { text: '''(?:tomllib|Self|StrEnum|UTC|NotRequired|Required|Unpack|LiteralString|Never|assert_never|TaskGroup|timeout|file_digest)''' }
    text: Create an environment with Python 3.11 or newer, and install there.
  - when: { text: 'for \|: |type annotation|zip\(\)|''(?:slots|kw_only|TypeAlias|ParamSpec|TypeGuard|Concatenate|pairwise)''' }
    text: Create an environment with Python 3.10 or newer, and install there.
  - Create an environment with a newer Python, such as the one that the project's instructions name, and install there.
projectBugIf: we list your Python version as supported
examples:
  match:
    - "TypeError: 'type' object is not subscriptable"
    - "TypeError: unsupported operand type(s) for |: 'type' and 'NoneType'"
    - "ImportError: cannot import name 'Self' from 'typing' (/usr/lib/python3.10/typing.py)"
    - log: "ModuleNotFoundError: No module named 'tomllib'"
      says: Python 3.11
    - log: "SyntaxError: f-string: unmatched '['"
      says: Python 3.12
  miss:
    - "TypeError: 'NoneType' object is not subscriptable"
