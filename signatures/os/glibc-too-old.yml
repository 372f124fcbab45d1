version: 1
id: os/glibc-too-old
kind: environment
title: this binary was built for a newer Linux than yours
confidence: possible
patterns:
  - 'version [`''‘]GLIBC_(?P<neededVersion>[\d.]+)[''’] not found'
  - 'undefined reference to .\w+@GLIBC_(?P<neededVersion>[\d.]+)'
supportedBy:
  - when:
      text: 'GLIBC_2\.(?:1\d|2[0-8])\b'
    reason: the version asked for dates from 2018 or earlier
cause: >-
  It needs glibc {{neededVersion}}, and this system's is older. glibc is part of the distribution and cannot safely
  be upgraded alone.
check: ldd --version
fix: Build the package from source on this machine, or run it in a container or on a newer distribution.
projectBugIf: we list your distribution as supported, or the wheel's tag promises your glibc
examples:
  match:
    - log: "ImportError: /lib64/libc.so.6: version `GLIBC_2.32' not found (required by /venv/ext.so)"
      says: '2.32'
    - |
      Libc version: glibc-2.17
      ImportError: /lib64/libc.so.6: version `GLIBC_2.34' not found
  miss:
    - "ImportError: /lib64/libstdc++.so.6: version `GLIBCXX_3.4.29' not found"
