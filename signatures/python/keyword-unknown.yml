version: 1
id: python/keyword-unknown
kind: environment
title: the caller and the function it calls come from different versions
confidence: possible
quiet: true
specificity: fallback
patterns:
  - 'TypeError: .*[Uu]nexpected keyword argument ''(?P<name>\w+)'''
cause: >-
  The function does not take `{{name}}`. When the call crosses from one package or script into another, the two were
  written for different releases.
fix: >-
  If the call is in your code, compare it with the documentation of the installed version. Otherwise install the
  dependency versions that the calling package requires.
projectBugIf: both the caller and the function are ours, or a clean install gives this
examples:
  match:
    - log: "TypeError: Client.__init__() got an unexpected keyword argument 'retries'"
      says: retries
  miss:
    - "TypeError: run() missing 1 required positional argument: 'path'"
