version: 1
id: os/terminal-unknown
kind: environment
title: this machine does not know your terminal's type
confidence: likely
closable: true
patterns:
  - 'Error opening terminal: [\w.+-]+\.$|''[\w.+-]+'': unknown terminal type|tput: unknown terminal "|missing or unsuitable terminal: |setupterm: could not find terminal$|terminal entry not found'
keepOpenIf:
  - &commonType
    text: 'xterm(?:-256color)?[.''"]|not found|could not find'
proven:
  - not: *commonType
cause: >-
  `TERM` names a terminal whose description is not installed here. That is common over SSH and in containers.
check: 'infocmp >/dev/null 2>&1 && echo known || echo "unknown $TERM"'
confirmedBy: '^unknown [\w.+-]+$'
refutedBy: '^known$'
fix: Run `export TERM=xterm-256color`, or install your terminal's terminfo entry on this machine.
projectBugIf: other full-screen programs work in the same terminal
examples:
  match:
    - 'Error opening terminal: xterm-kitty.'
  miss:
    - TERM=xterm-kitty
  confirm: unknown xterm-kitty
  refute: known
