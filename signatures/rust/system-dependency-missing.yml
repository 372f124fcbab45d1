version: 1
id: rust/system-dependency-missing
kind: environment
title: a crate needs a system library or tool that is not installed
confidence: likely
proven:
  - { not: { facts: { container: '.' } } }
patterns:
  - 'Could not find directory of OpenSSL installation'
  - 'Unable to find libclang'
  - 'Could not find `protoc`'
  - 'The pkg-config command could not be found'
  - 'is `(?:cmake|nasm)` not installed\?'
  - 'Could not run `.*pkg-config.*`.*No such file|Missing dependency: cmake'
supportedBy:
  - when:
      text: 'libclang|protoc|pkg-config command|not installed\?'
    reason: the build script searched for the tool and found none
cause: The crate's build script calls a tool or links a C library, which Cargo does not install.
check:
  - when: { text: 'OpenSSL' }
    text: pkg-config --modversion openssl 2>/dev/null || echo absent
  - when: { text: 'protoc' }
    text: protoc --version || echo absent
  - when: { text: 'pkg-config' }
    text: pkg-config --version || echo absent
  - when: { text: 'cmake' }
    text: cmake --version || echo absent
confirmedBy: '^absent$'
refutedBy: '^(?:libprotoc |cmake version )?\d+\.\d+[\w.]*$'
fix:
  - when: { text: 'OpenSSL', facts: { os: windows } }
    text: Install OpenSSL with its development files, for example with vcpkg, and set `OPENSSL_DIR` to its folder.
  - when: { text: 'OpenSSL', facts: { os: macos } }
    text: Run `brew install openssl@3 pkg-config`.
  - when: { text: 'libclang', facts: { os: windows } }
    text: Install LLVM, and set `LIBCLANG_PATH` to its `bin` folder.
  - when: { text: 'libclang', facts: { os: macos } }
    text: Run `xcode-select --install`, which brings libclang.
  - when: { text: 'protoc', facts: { os: windows } }
    text: Download `protoc` from the Protocol Buffers releases, and set `PROTOC` to its path.
  - when:
      text: 'OpenSSL'
    text: >-
      Install OpenSSL's development files and `pkg-config`: `libssl-dev` on Debian and Ubuntu, `openssl-devel` on
      Fedora.
  - when:
      text: 'libclang'
    text: >-
      Install `libclang-dev` (`clang-devel` on Fedora), or set `LIBCLANG_PATH` to the folder that holds it.
  - when:
      text: 'protoc'
    text: Install `protobuf-compiler` (`protobuf` in Homebrew), or set `PROTOC` to its path.
  - Install the tool that the message names from your system's packages.
projectBugIf: our instructions or Dockerfile leave it out
examples:
  match:
    - log: Could not find directory of OpenSSL installation, and this `-sys` crate cannot proceed
      says: libssl-dev
    - log: 'Error: Could not find `protoc`.'
      says: protobuf-compiler
    - log: |
        C:\src\demo> cargo build
        Error: Unable to find libclang: "couldn't find any valid shared libraries"
      says: 'Install LLVM'
      avoids: 'libclang-dev'
  miss:
    - Compiling openssl-sys v0.9.102
  confirm: absent
  refute: 3.0.13
