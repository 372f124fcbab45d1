version: 1
id: rust/toolchain-too-old
kind: environment
title: the Rust toolchain is older than the code needs
confidence: likely
closable: true
patterns:
  - 'feature `edition20\d\d` is required'
  - 'this version of Cargo is older than the `20\d\d` edition'
  - 'rustc [\d.]+\S* is not supported by the following package'
  - 'cannot be built because it requires rustc'
  - 'lock file version `?\d`? (?:requires|was found)'
keepOpenIf:
  - text: 'edition|package|requires rustc'
cause: >-
  The crate or one of its dependencies needs a later Rust release. Distributions often package an old one.
check: rustc --version
fix: Run `rustup update stable`, and make sure that its `cargo` comes first on `PATH`.
projectBugIf: your version meets the minimum that we state
examples:
  match:
    - feature `edition2024` is required
    - 'error: rustc 1.75.0 is not supported by the following package:'
  miss:
    - edition = "2024"
