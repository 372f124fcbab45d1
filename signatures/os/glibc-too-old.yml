version: 1
id: os/glibc-too-old
kind: environment
title: this binary was built for a newer Linux than yours
confidence: possible
patterns:
  - 'version [`''‘]?GLIBC_(?P<neededVersion>[\d.]+)[''’`]? ?not found'
  - 'undefined reference to .\w+@GLIBC_(?P<neededVersion>[\d.]+)'
supportedBy:
  - when:
      text: 'GLIBC_2\.(?:1\d|2[0-8])\b'
    reason: every distribution that is still maintained has that version
# A binary that needs a very recent glibc, or one that a package manager chose, was mostly built so by mistake.
proven:
  - text: 'lib[cm]\.so\.6: version .?GLIBC_2\.(?:[12]\d|3[0-4])\b'
    not:
      - text: 'packages/|node_modules/'
cause: >-
  It needs glibc {{neededVersion}}, and this system's is older. glibc is part of the distribution and cannot safely
  be upgraded alone.
check: 'getconf GNU_LIBC_VERSION'
# A release that needs more than a maintained distribution has may be ours to mend.
confirmedBy: '^glibc 2\.(?:1\d|2[0-7])$'
fix: >-
  Use a package made for your distribution's release, or a static or musl build if there is one. Otherwise build from
  source here, or run it in a container.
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
  confirm: glibc 2.17
