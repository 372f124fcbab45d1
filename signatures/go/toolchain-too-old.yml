version: 1
id: go/toolchain-too-old
kind: environment
title: the Go toolchain is older than the module needs
confidence: likely
proven:
  - { text: 'requires [Gg]o|is not in|cannot load|but maximum|undefined: ', not: { facts: { container: '.' } } }
  # Other tools read `go.mod` too, and an old parser in one of them gives the same errors.
  - { nearby: 'go: errors parsing', not: { facts: { container: '.' } } }
patterns:
  - 'unknown directive: (?:toolchain|godebug|tool)$'
  - 'invalid go version ''(?P<neededVersion>[\d.]+)'': must match format'
  - 'requires go >= (?P<neededVersion>[\d.]+) \(running go'
  - 'note: module requires Go (?P<neededVersion>\d[\d.]*\d)'
  - 'go\.mod file indicates go (?P<neededVersion>\d[\d.]*\d), but maximum'
  - 'package (?:slices|maps|cmp|iter|unique|log/slog|embed|io/fs|net/netip|math/rand/v2|crypto/(?:ecdh|hkdf|mlkem|pbkdf2|sha3)) is not in (?:GOROOT|std)'
  - 'cannot load (?:embed|io/fs|hash/maphash): malformed module path'
  - 'undefined: (?:any|atomic\.(?:Pointer|Int64|Bool)|io\.(?:ReadAll|Discard)|os\.(?:ReadFile|WriteFile)|errors\.(?:Is|As|Join)|strings\.(?:Cut\w*|Builder|ReplaceAll)|unsafe\.(?:Slice|String)(?:Data)?|sync\.Once(?:Func|Value))\b'
supportedBy:
  - when:
      text: 'requires [Gg]o|is not in|cannot load|but maximum'
    reason: the message comes from Go itself, not from another tool that reads `go.mod`
  - when:
      nearby: 'go: errors parsing'
    reason: the `go` command itself cannot read the file
  - when:
      nearby: 'note: module requires Go'
    reason: the compiler notes that the module is for a later Go
doubtedBy:
  - when:
      text: 'unknown directive|invalid go version'
      versions: { go: '>=1.24' }
    reason: Go {{go}} knows this syntax, so another program is reading `go.mod` with an old parser
cause:
  - The module needs Go {{neededVersion}} or later. Distributions often package an old one.
  - The module uses features of a later Go release. Distributions often package an old one.
check:
  - when: { facts: { os: windows } }
    text: go.exe version
  - which go && go version
confirmedBy:
  - { output: '^go version go', when: { compare: go < neededVersion } }
  - '^go version go1\.(?:\d|1[0-7])\b'
refutedBy: { output: '^go version go', when: { compare: go >= neededVersion } }
fix: Install the Go version given on the `go` line of `go.mod`, or a later one.
projectBugIf: '`go build` works there and only our tool fails'
source: Go 1.19 and 1.22, given a later go.mod
examples:
  match:
    - log: 'go: go.mod requires go >= 1.23 (running go 1.21.5; GOTOOLCHAIN=local)'
      says: needs Go 1.23
    - 'go.mod:5: unknown directive: toolchain'
    - log: |
        go: errors parsing go.mod:
        /src/go.mod:5: unknown directive: toolchain
      says: the `go` command itself cannot read the file
    - 'main.go:5:2: package slices is not in GOROOT (/usr/lib/go-1.19/src/slices)'
    - log: |
        /go/pkg/mod/example.com/a@v1.0.0/a.go:9:2: undefined: atomic.Bool
        note: module requires Go 1.21
      verdict: environment
  miss:
    - toolchain go1.23.1
  confirm: go version go1.21.5 linux/amd64
  refute: go version go1.23.4 linux/amd64
