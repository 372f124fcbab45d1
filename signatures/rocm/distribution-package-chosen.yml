version: 1
id: rocm/distribution-package-chosen
kind: environment
title: apt prefers the distribution's own `{{name}}` to AMD's
confidence: likely
proven: true
patterns:
  - 'Depends: (?P<name>(?:rocm|hip)\S*) \(= [^)]+\) but \d[\d.]*-\d+(?:build\d+|ubuntu\d+)? is to be installed'
cause: The distribution has a package of the same name with a higher version number. It wins unless AMD's repository is pinned, so the pin is missing or malformed.
check: apt-cache policy {{name}}
fix: >-
  Make a file in `/etc/apt/preferences.d` with these three separate lines: `Package: *`,
  `Pin: release o=repo.radeon.com` and `Pin-Priority: 600`. Remove the distribution's `{{name}}`, and install again.
projectBugIf: apt shows AMD's repository with priority 600
examples:
  match:
    - log: 'rocm-hip-runtime : Depends: rocminfo (= 1.0.0.60200-66~24.04) but 5.7.1-3build1 is to be installed'
      says: own `rocminfo`
  miss:
    - 'rocm-gdb : Depends: libpython3.8 but it is not installable'
