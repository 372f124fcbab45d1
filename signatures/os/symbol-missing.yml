version: 1
id: os/symbol-missing
kind: environment
title: a program loaded a different version of a library than it was built with
confidence: possible
specificity: general
patterns:
  - '(?:\.so[\d.]*|symbol lookup error: \S+): undefined symbol: '
  - 'Symbol not found: _'
  - 'symbol not found in flat namespace'
  - 'Error relocating \S+: \w+: symbol not found'
  - 'The procedure entry point \S+ could not be located'
  - 'symbol \S+,? version \S+ not defined in file'
  - 'version [`''][A-Z][A-Z_]+[\d._]+'' not found \(required by'
  - 'cannot locate symbol "\w+" referenced by|Entry Point Not Found|undefined symbol: \w+, version [A-Z]'
unless:
  - text: 'version libcu'
supportedBy:
  - when:
      text: '(?:conda\d?|/envs/[\w.-]+)/(?:bin/\.\./)?lib/lib|/lib/x86_64-linux-gnu/lib.*version'
    reason: a system or conda library is being loaded against a mismatched copy of one of its dependencies
cause: >-
  The library that was found lacks a function that the program expects. Usually a second copy comes first on the
  search path, or only one of the two was upgraded.
check: echo $LD_LIBRARY_PATH
fix: >-
  Run `ldd` on the file in the message to see which copies it loads. Take stale folders off `LD_LIBRARY_PATH`, then
  reinstall or rebuild that file's package.
projectBugIf: a clean install or a fresh build gives this
examples:
  match:
    - './tool: symbol lookup error: ./tool: undefined symbol: png_set_cicp'
    - 'ImportError: /venv/ext.so: undefined symbol: _ZN6google8protobuf7Message4CopyEv'
    - log: 'ImportError: /home/me/miniconda3/envs/ml/lib/libgio-2.0.so.0: undefined symbol: g_log_writer'
      says: a system or conda library is being loaded against a mismatched copy of one of its dependencies
    - 'ImportError: /home/me/miniconda3/lib/python3.12/site-packages/demo/lib/libops.so: undefined symbol: run_ops'
  miss:
    - 'ld.lld: error: undefined symbol: main'
