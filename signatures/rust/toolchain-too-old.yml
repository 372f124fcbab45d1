version: 1
id: rust/toolchain-too-old
kind: environment
title: the Rust toolchain is older than the code needs
confidence: likely
closable: true
proven: true
patterns:
  - 'feature `edition20\d\d` is required'
  - 'this version of Cargo is older than the `20\d\d` edition'
  - 'rustc [\d.]+\S* is not supported by the following package'
  - 'cannot be built because it requires rustc (?P<neededVersion>\d[\d.]*\d)'
  - 'cannot install package .+ it requires rustc (?P<neededVersion>\d[\d.]*\d)'
  - 'lock file version `?\d`? (?:requires|was found)'
  - 'namespaced features with the `dep:` prefix are only allowed on the nightly'
keepOpenIf:
  - text: 'edition|package|requires rustc'
cause:
  - The crate or one of its dependencies needs Rust {{neededVersion}} or later.
  - when: { text: '2024|version `?4' }
    text: The crate or one of its dependencies needs a later Rust; the 2024 edition came with 1.85. Distributions often package an old one.
  - The crate or one of its dependencies needs a later Rust release. Distributions often package an old one.
check: rustc --version
confirmedBy:
  - { output: '^rustc \d', when: { compare: rust < neededVersion } }
  - { output: '^rustc \d', when: { text: '2024', versions: { rust: '<1.85' } } }
refutedBy:
  - { output: '^rustc \d', when: { compare: rust >= neededVersion } }
  - { output: '^rustc \d', when: { text: '2024', versions: { rust: '>=1.85' } } }
fix: >-
  Run `rustup update stable`, and make sure that its `cargo` comes first on `PATH`. To stay on this Rust, build with
  `--locked`, so that Cargo does not pick newer dependencies.
projectBugIf: your version meets the minimum that we state
source: Cargo 1.95, given a later `rust-version` or edition
examples:
  match:
    - feature `edition2024` is required
    - 'error: rustc 1.75.0 is not supported by the following package:'
  miss:
    - edition = "2024"
  confirm: rustc 1.75.0 (82e1608df 2023-12-21)
  refute: rustc 1.86.0 (05f9846f8 2025-03-31)
