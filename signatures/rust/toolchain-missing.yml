version: 1
id: rust/toolchain-missing
kind: environment
title: a package has to be built with Rust, which is not set up
confidence: likely
closable: true
proven: true
patterns:
  - '[Cc]an''t find Rust compiler'
  - 'Cargo, the Rust package manager, is not installed'
  - 'rustup could not choose a version of \w+ to run'
  - 'error: toolchain ''[\w.-]+'' is not installed'
  - 'error: no (?:override and no )?default toolchain (?:configured|set)'
supportedBy:
  - when:
      text: 'rustup could not|default toolchain'
    reason: rustup is installed without a toolchain
keepOpenIf:
  - text: 'Rust compiler|Rust package manager'
cause:
  - when: &rustup { text: 'rustup could not|toolchain' }
    text: '`cargo` is only a link to rustup, which has no such toolchain for this user.'
  - No prebuilt package fitted this platform or Python version, or you are building from source, and `cargo` is not available.
check: cargo --version 2>/dev/null || echo absent
confirmedBy: '^absent$'
refutedBy:
  output: '^cargo \d'
  when:
    not: { text: 'toolchain ''' }
fix:
  - when: { text: 'toolchain ''' }
    text: Run `rustup toolchain install` with the name in the message.
  - when: *rustup
    text: Run `rustup default stable`, as the user who builds.
  - >-
    Upgrade `pip` and use the Python version that the project names, which probably has a prebuilt wheel. To build the
    package instead, install Rust with `rustup` and open a new terminal.
projectBugIf: we pin a version that has no wheel for a platform that we support
examples:
  match:
    - log: 'error: can''t find Rust compiler'
      says: 'prebuilt wheel'
  miss:
    - Compiling demo v0.1.0
  confirm: absent
  refute: cargo 1.82.0 (8f40fc59f 2024-08-21)
