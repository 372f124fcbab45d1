version: 1
id: go/module-not-found
kind: environment
title: Go cannot find a package that the code imports
confidence: possible
specificity: general
proven:
  - { text: 'GO111MODULE=off|GOPATH mode' }
patterns:
  - 'no required module provides package'
  - 'cannot find package "[^"]+" in any of'
  - 'missing go\.sum entry'
  - 'go\.mod file not found in current directory'
  - 'inconsistent vendoring in'
  - 'cannot find main module'
  - 'invalid version: unknown revision'
  - 'modules disabled by GO111MODULE=off|cannot use path@version syntax in GOPATH mode'
  - '''go (?:get'' is no longer supported outside a module|install'' requires a version when)'
  - 'go: updates to go\.mod needed'
supportedBy:
  - when: &outside
      text: 'go\.mod file not found|cannot find main module|GO111MODULE=off|GOPATH mode|outside a module|requires a version when'
    reason: the `go` command itself says that it is not working in a module
cause:
  - when: *outside
    text: The command ran outside any module, or with modules turned off.
  - '`go.mod`, `go.sum` or `vendor` does not list the package at a version that exists, or modules are turned off.'
check: go env GOMOD GO111MODULE
confirmedBy: '^(?:/dev/null|NUL|off)$'
refutedBy:
  output: '[/\\]go\.mod$'
  when: *outside
fix:
  - when:
      text: 'GO111MODULE|GOPATH mode|in any of'
    text: Use a current Go and turn modules on with `go env -w GO111MODULE=on`. Run the command in the folder that holds `go.mod`.
  - when: *outside
    text: To install a program, use `go install PATH@latest`. Otherwise run the command in the folder that holds `go.mod`.
  - when:
      text: 'vendoring'
    text: Run `go mod vendor`.
  - Run `go mod tidy` in the module, and `go mod vendor` if it has a `vendor` folder.
projectBugIf: an unchanged checkout of our repository fails
examples:
  match:
    - 'go: go.mod file not found in current directory or any parent directory; see ''go help modules'''
    - 'main.go:4:2: no required module provides package example.com/demo; to add it:'
  miss:
    - 'go: downloading example.com/demo v1.0.0'
  confirm: /dev/null
  refute: /src/demo/go.mod
