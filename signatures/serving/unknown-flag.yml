version: 1
id: serving/unknown-flag
kind: usage
title: the command has an option that this version does not know
confidence: possible
specificity: general
patterns:
  - 'error: unrecognized arguments: (?:--(?P<flag>[\w.-]+))?'
  - '(?:error|Error|ERROR): (?:unknown|invalid) (?:argument|parameter for argument): (?:--(?P<flag>[\w-]+)|-\w)'
  - '(?:Error|error): (?:No such option:?|unknown (?:shorthand )?(?:flag:|option)|unexpected argument) [''"`]?-(?:-(?P<flag>[\w-]+))?'
  - 'flag provided but not defined: -'
  - 'unknown command line flag '''
  - 'error: ambiguous option: '
  - 'Some specified arguments are not used by the HfArgumentParser'
unless:
  - text: 'clang|gcc|nvcc|\bld\b'
supportedBy:
  - when:
      text: 'unrecognized arguments|No such option|ambiguous option|HfArgumentParser'
    reason: the option parser rejected the command before any work began
doubtedBy:
  - when:
      text: 'arguments: --local.rank'
    reason: the launcher adds this option, so the script should accept it
cause:
  - '`--{{flag}}` is not an option of the installed version. It may be misspelt, renamed, newer than your version, or meant for a different tool.'
  - The installed version did not recognise part of the command. An option may be misspelt or belong to another version, or a stray space after a `\` may have split the command.
fix: Compare the command with the tool's `--help`, and use the documentation for the version that you have. Remove or rename the option, or upgrade if it is new.
projectBugIf: the documentation for your version, or one of our scripts, uses that option
examples:
  match:
    - log: 'serve.py: error: unrecognized arguments: --enable-thinking'
      says: --enable-thinking
    - 'error: unknown argument: --gpu-count'
    - 'Error: unknown flag: --verbose-log'
    - 'train.py: error: unrecognized arguments: --local-rank=0'
  miss:
    - 'clang: error: unknown argument: ''-fno-foo'''
