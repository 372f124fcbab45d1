version: 1
id: os/cpu-too-old
kind: environment
title: this processor lacks instructions that the program requires
confidence: likely
proven: true
patterns:
  - 'CPU does not support x86-64-v\d|CPU ISA level is lower than required|can only be run on (?:AMD64 )?processors with'
  - 'compiled to use \w+ instructions, but these aren''t available|built using AVX instructions, which your CPU|requires a CPU with AVX support|was built with baseline optimizations|current machine does not support all of the following CPU features'
cause: >-
  The program checked the processor and found a feature missing. Virtual machines often hide features that the real CPU
  has, as do emulators on Apple silicon.
fix:
  - when:
      facts:
        os: 'macos'
    text: Use the arm64 build or image, from a native terminal.
  - >-
    In a virtual machine, set the CPU type to `host` in place of `kvm64` or `qemu64`. On older hardware, use a build for
    older CPUs or build from source.
projectBugIf: we raised that requirement without meaning to
source: Go 1.19, src/runtime/asm_amd64.s; glibc 2.36, the messages of ld.so
examples:
  match:
    - 'Fatal glibc error: CPU does not support x86-64-v2'
    - 'This program can only be run on AMD64 processors with v3 microarchitecture support.'
    - 'F tensorflow/core/platform/cpu_feature_guard.cc:37] The TensorFlow library was compiled to use AVX instructions, but these aren''t available on your machine.'
  miss:
    - 'x86-64-v2 (supported, searched)'
