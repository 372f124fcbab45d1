version: 1
id: go/cgo-disabled
kind: environment
title: the package needs cgo or another target platform
confidence: possible
proven:
  - { text: 'requires cgo; enable cgo' }
patterns:
  - 'build constraints exclude all Go files in|Binary was compiled with ''CGO_ENABLED=0''|requires cgo; enable cgo by setting|C source files not allowed when not using cgo'
supportedBy:
  - when: { text: 'requires cgo; enable cgo' }
    reason: the `go` command itself says that cgo is off
cause: Go turns cgo off when it cross-compiles or finds no C compiler, and then skips the files that need it. Build tags can also limit a package to other systems.
check: go env CGO_ENABLED CC GOOS GOARCH
confirmedBy:
  output: '^0$'
  when:
    not:
      text: 'Binary was compiled'
refutedBy: '^1$'
fix: Install a C compiler for the target, and build with `CGO_ENABLED=1` and the tags that the project names.
projectBugIf: we list this platform as supported without cgo
examples:
  match:
    - 'go: error: build constraints exclude all Go files in /src/pkg/nvml'
  miss:
    - 'go: downloading example.com/cgo v1.0.0'
  confirm: "0\ngcc\nlinux\namd64"
  refute: "1\ngcc\nlinux\namd64"
