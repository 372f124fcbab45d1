version: 1
id: toolchain/build-method-retired
kind: usage
title: this build command or option has been retired
confidence: likely
patterns:
  - '\*\*\* .*(?:build|Makefile|option) (?:is|has been|was) (?:deprecated|removed|replaced)'
  - 'Build system changed:'
  - '\b[A-Z][A-Z_]+ is (?:deprecated and will be removed in the future\.(?:$| Use)|removed\. Use)'
unless:
  - text: '[Ww]arning|WARN'
  - nearby: 'CMake Warning'
proven:
  - text: '\*\*\* |Build system changed'
  - nearby: 'CMake Error'
cause: >-
  The instructions that you followed were written for an older version, and the build stops on purpose to say so.
fix: Use the replacement that the message names, as described in the current build instructions.
projectBugIf: our own documentation still gives the old command
examples:
  match:
    - 'Makefile:2: *** The Makefile build is deprecated. Use the CMake build instead.  Stop.'
    - |
      CMake Error at CMakeLists.txt:98 (message):
        DEMO_CUBLAS is deprecated and will be removed in the future.
  miss:
    - 'warning: OLD_FLAG is deprecated and will be removed'
    - 'ValueError: DEMO_USE_V0 is deprecated and will be removed in v2.0.'
