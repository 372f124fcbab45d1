version: 1
id: serving/unknown-flag
kind: usage
title: the command has an option that this version does not know
confidence: possible
specificity: general
proven:
  - { text: 'arguments: (?:-f |--f=)\S*kernel|arguments: --enable-reasoning' }
patterns:
  - 'error: unrecognized arguments: (?:--(?P<flag>[\w.-]+))?'
  - '(?:error|Error|ERROR): (?:unknown|invalid) (?:argument|parameter for argument): (?:--(?P<flag>[\w-]+)|-\w)'
  - '(?:Error|error): (?:No such option:?|unknown (?:shorthand )?(?:flag:|option)|unexpected argument) [''"`]?-(?:-(?P<flag>[\w-]+))?'
  - 'flag provided but not defined: -'
  - 'error while handling argument "--(?P<flag>[\w-]+)": the argument has been removed'
  - '(?:Error|error): Unknown (?:CLI )?(?:arguments?:|option:?) [''"`]?-|ERROR: Could not consume arg: -|^no such option: --(?P<flag>[\w-]+)'
  - 'unknown command line flag '''
  - 'error: ambiguous option: '
  - 'Some specified arguments are not used by the HfArgumentParser'
unless:
  - text: 'clang|gcc|nvcc|\bld\b'
supportedBy:
  - when: { text: 'unrecognized arguments|No such option|ambiguous option|HfArgumentParser|has been removed' }
    reason: the option parser rejected the command before any work began
doubtedBy:
  - when:
      text: 'arguments: --local.rank'
    reason: the launcher adds this option, so the script should accept it
  - when: { text: '^(?:dnf|yum|apt(?:-get)?|zypper)\b' }
    reason: a script passed the option on, so the reporter may not have typed it
  - when: { nearby: 'CalledProcessError' }
    reason: the program started that command itself
cause:
  - when: { text: 'arguments: (?:-f |--f=)\S*kernel' }
    text: The script reads the command line, and in a notebook that is the kernel's own.
  - '`--{{flag}}` is not an option of the installed version. It may be misspelt, renamed, newer than your version, or meant for a different tool.'
  - The installed version did not recognise part of the command. An option may be misspelt or belong to another version, or a stray space after a `\` may have split the command.
check: PROGRAM --help 2>&1 | grep -E -e '--{{flag}}([ ,=]|$)' -e 'not found' || echo unlisted
confirmedBy: '^unlisted$'
refutedBy: '^(?:-\w+(?: \S+)?, +)*(?:--[\w-]+(?: \S+)?, )*--{{flag}}(?:[ ,=]|$)'
fix:
  - when: { text: 'arguments: (?:-f |--f=)\S*kernel' }
    text: Run it from a terminal, or call `parser.parse_args([])` with the options in that list.
  - when: { text: 'arguments: --enable-reasoning' }
    text: Leave it out. `--reasoning-parser` alone turns reasoning on.
  - when: { text: 'has been removed\. use' }
    text: Use the option that the message names in its place.
  - when: { text: ': --[a-z]+_[a-z]' }
    text: Try the name with hyphens in place of underscores. If that is refused too, look in `--help` for its name in your version, or upgrade if it is new.
  - Look in `--help` for the option's name in your version, as similar tools and other versions name things differently. If the option is new, upgrade.
projectBugIf: the documentation for your version, or one of our scripts, uses that option
examples:
  match:
    - log: 'serve.py: error: unrecognized arguments: --enable-thinking'
      says: --enable-thinking
    - 'error: unknown argument: --gpu-count'
    - 'Error: unknown flag: --verbose-log'
    - 'train.py: error: unrecognized arguments: --local-rank=0'
    - log: 'serve.py: error: unrecognized arguments: --tool_parser demo'
      says: hyphens
    - log: 'ipykernel_launcher.py: error: unrecognized arguments: -f /run/jupyter/kernel-0a1b.json'
      says: notebook
  miss:
    - 'clang: error: unknown argument: ''-fno-foo'''
  confirm: unlisted
  refute: '  --enable-thinking     Let the model reason first'
