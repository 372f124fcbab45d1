version: 1
id: python/kernel-library-version
kind: environment
title: a kernel library is not at the version that the server needs
confidence: likely
proven:
  - { not: { facts: { container: '.' } } }
patterns:
  - '(?P<name>[\w-]+) is installed with version \S+, which is less than the minimum required(?: version (?P<minimum>[\w.]*\w))?'
  - '(?P<name>[\w-]+) with minimum required version (?P<minimum>\S+) is not installed'
  - '(?P<name>flashinfer-[\w-]+) version \S+ does not match flashinfer version'
lookup: { table: modules, key: name }
cause:
  - The server checks `{{name}}` at start-up. It is a separate package, so updating a checkout or one package leaves it behind.
  - The library is a separate package, so updating a checkout or one package leaves it behind.
check: python -m pip check
confirmedBy: '(?i)but you have (?:flashinfer|sgl\w*.kernel)|requires (?:flashinfer|sgl\w*.kernel)\S*, which is not installed'
fix:
  - when: { text: 'does not match' }
    text: Install `flashinfer-python`, `flashinfer-cubin` and any `flashinfer-jit-cache` at one and the same version.
  - Run `{{install}}=={{minimum}}`, with any extra index that the instructions name, or run the project's install command again.
  - Install the version that the message gives, or run the project's install command again.
projectBugIf: our image, or a clean install by our instructions, has this version
examples:
  match:
    - log: 'Exception: sgl-kernel is installed with version 0.1.0, which is less than the minimum required version 0.1.1. Please reinstall the latest version with `pip install sgl-kernel --force-reinstall`'
      says: python -m pip install sgl-kernel==0.1.1
    - 'Exception: flashinfer_python with minimum required version 0.2.5 is not installed'
    - 'RuntimeError: flashinfer-cubin version (0.6.8) does not match flashinfer version (0.5.3). Please install the same version of both packages.'
  miss:
    - 'RuntimeError: Redis is at 4.0, which is less than the minimum required version 5.0'
  confirm: sglang 0.4.6 has requirement sgl-kernel==0.1.1, but you have sgl-kernel 0.1.0.
