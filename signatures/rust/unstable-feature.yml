version: 1
id: rust/unstable-feature
kind: environment
title: the code uses a Rust feature that this toolchain does not offer
confidence: likely
proven:
  - { text: 'E0658' }
patterns:
  - 'error\[E0658\]'
  - 'error\[E0554\]'
cause:
  - when: &nightly { text: 'E0554' }
    text: The code turns on features that only the nightly channel offers.
  - The feature became stable in a later release, or exists only on the nightly channel.
check: rustc --version
fix:
  - when: *nightly
    text: Build with `cargo +nightly`, or turn off the crate feature that needs it. If the crate is meant for stable Rust, run `cargo clean` and `cargo update`.
  - Run `rustup update`, or use the toolchain named in the project's `rust-toolchain.toml`.
projectBugIf: your version meets the minimum that we state
source: rustc 1.95, `rustc --explain E0554` and `E0658`
examples:
  match:
    - "error[E0658]: use of unstable library feature 'lazy_cell'"
  miss:
    - 'error[E0308]: mismatched types'
