version: 1
id: rust/target-missing
kind: environment
title: Rust's standard library is not installed for this target
confidence: likely
closable: true
proven:
  - { not: { nearby: 'may not support the standard library' } }
patterns:
  - 'can''t find crate for `(?:core|std)`'
  - 'the `(?P<target>[\w.-]+)` target may not be installed'
  - '(?P<target>wasm32-[\w-]+) target not found in sysroot'
supportedBy:
  - when:
      nearby: 'rustup target add'
    reason: the compiler itself suggests adding the target
doubtedBy:
  - when:
      text: 'crate for `std`'
      nearby: 'may not support the standard library'
    reason: this target has no `std`, and a crate in the build asks for it
cause: Each compilation target needs its own copy of the standard library.
check: rustup target list --installed
fix:
  - Run `rustup target add {{target}}`.
  - Run `rustup target add` with the target that the message names. A Rust from your system's packages needs that target's package instead.
projectBugIf: our toolchain file leaves the target out
source: rustc 1.95, given a target that is not installed
examples:
  match:
    - "error[E0463]: can't find crate for `core`"
  miss:
    - "error[E0463]: can't find crate for `serde`"
