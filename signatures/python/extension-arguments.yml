version: 1
id: python/extension-arguments
kind: environment
title: a compiled extension takes other arguments than its caller passes
confidence: possible
specificity: fallback
proven:
  - { text: 'expected at most' }
patterns:
  - '\(\) expected at most \d+ argument\(s\) but received \d+|\(\) is missing value for argument ''\w+''\. Declaration'
  - 'Mismatched (?:number of arguments|type on argument #\d+) when calling'
supportedBy:
  - when: { text: 'expected at most|number of arguments' }
    reason: the number of arguments changes only between releases
cause: The Python code and the compiled package that it calls are probably from different releases. Kernels that were cached by an earlier version do the same.
check: python -m pip check
fix: Install the version of that package that the project pins, or rebuild it after updating a checkout. Then delete its cache of compiled kernels.
projectBugIf: a fresh install by our instructions gives this
examples:
  match:
    - 'RuntimeError: kernels::plan() expected at most 12 argument(s) but received 13 argument(s). Declaration: kernels::plan(Tensor a) -> ()'
    - 'TypeError: Mismatched number of arguments when calling: `run(0: Tensor)`. Expected 1 but got 2 arguments'
  miss:
    - 'TypeError: run() takes 2 positional arguments but 3 were given'
