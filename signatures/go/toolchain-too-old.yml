version: 1
id: go/toolchain-too-old
kind: environment
title: the Go toolchain is older than the module needs
confidence: possible
patterns:
  - 'unknown directive: toolchain'
  - 'invalid go version ''[\d.]+'': must match format'
  - 'requires go >= [\d.]+ \(running go'
  - 'note: module requires Go \d'
  - 'package (?:slices|maps|cmp|iter|log/slog|embed|io/fs|net/netip|math/rand/v2) is not in (?:GOROOT|std)'
  - 'undefined: (?:any|atomic\.(?:Pointer|Int64|Bool)|io\.(?:ReadAll|Discard)|os\.(?:ReadFile|WriteFile)|errors\.(?:Is|As|Join)|strings\.(?:Cut|Builder|ReplaceAll))\b'
supportedBy:
  - when:
      text: 'requires [Gg]o|is not in|undefined: '
    reason: the message comes from the compiler, not from another tool that reads `go.mod`
  - when:
      nearby: 'go: errors parsing'
    reason: the `go` command itself cannot read the file
  - when:
      text: 'unknown directive|invalid go version'
      versions:
        go: '<1.21'
    reason: Go {{go}} predates this syntax of `go.mod`
cause: The module uses features of a later Go release. Distributions often package an old one.
check: go version
fix: Install the Go version given on the `go` line of `go.mod`, or a later one.
projectBugIf: '`go build` works there and only our tool fails'
examples:
  match:
    - 'go.mod:5: unknown directive: toolchain'
    - 'go: go.mod requires go >= 1.23 (running go 1.21.5; GOTOOLCHAIN=local)'
    - log: |
        go version go1.19.1 linux/amd64
        go.mod:5: unknown directive: toolchain
      says: Go 1.19.1 predates this syntax of `go.mod`
    - log: |
        go: errors parsing go.mod:
        /src/go.mod:5: unknown directive: toolchain
      says: the `go` command itself cannot read the file
    - log: 'go: example.com/a@v1.2.0 requires go >= 1.24 (running go 1.22.1; GOTOOLCHAIN=local)'
      says: the message comes from the compiler
  miss:
    - toolchain go1.23.1
