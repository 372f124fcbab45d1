version: 1
id: go/installation-mixed
kind: environment
title: '`GOROOT` is not the folder of the `go` command that runs'
confidence: likely
closable: true
proven: true
patterns:
  - 'go: cannot find GOROOT directory'
  - 'compile: version "go[\w.]+" does not match go tool version "go'
  - 'go(?: tool)?: no such tool "(?:compile|asm|link)"'
  - '/src/runtime/\w+\.go:\d+:\d+: \w+ redeclared in this block'
  - 'package (?:fmt|runtime|errors|unsafe) is not in (?:GOROOT|std)'
supportedBy:
  - when:
      text: 'cannot find GOROOT|does not match go tool'
    reason: the `go` command fails before it reads any of the project's code
cause:
  - when: &unpacked { text: 'redeclared' }
    text: A new Go was unpacked over an old one, and files of both are now in its standard library.
  - '`GOROOT` is left over from another installation of Go. The `go` command finds its own folder without it.'
check: printenv GOROOT || echo unset
confirmedBy:
  output: '^(?:/|[A-Z]:\\)\S+$'
  when: { not: *unpacked }
refutedBy:
  output: '^unset$'
  when: { text: 'cannot find GOROOT' }
fix:
  - when: *unpacked
    text: Delete Go's folder, and unpack the new release afresh.
  - Remove `GOROOT` from your shell's profile and your editor's settings, keep one `go` on `PATH`, and open a new terminal.
projectBugIf: our own script or image sets it
examples:
  match:
    - 'go: cannot find GOROOT directory: /usr/lib/go-1.18'
    - 'compile: version "go1.21.5" does not match go tool version "go1.22.1"'
  miss:
    - GOROOT="/usr/local/go"
  confirm: /usr/lib/go-1.18
  refute: unset
