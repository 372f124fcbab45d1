version: 1
id: os/unquoted-pattern
kind: usage
title: zsh took an argument for a file pattern
confidence: likely
patterns:
  - 'zsh: no matches found: '
# With a star, the files may really be missing.
proven:
  - text: 'found: [^*]*[\[?][^*]*$'
cause: zsh treats square brackets, question marks and stars as file patterns, and stops if no file fits.
fix: Put the argument in quotes, as in `'name[extra]'`.
projectBugIf: our instructions give it without quotes
examples:
  match:
    - 'zsh: no matches found: demo[all]'
  miss:
    - 'error: no matches found for demo'
