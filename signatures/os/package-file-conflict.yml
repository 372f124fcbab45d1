version: 1
id: os/package-file-conflict
kind: environment
title: two system packages contain the same file
confidence: possible
patterns:
  - 'trying to overwrite ''[^'']+'', which is also in package (?P<other>[\w.+-]+)'
  - 'conflicts with file from package (?P<other>[\w.+-]+)'
  - 'conflicts between attempted installs of'
supportedBy:
  - when:
      text: 'in package (?:amdgpu-pro|amdgpu-dkms |firmware-amd|linux-firmware|radeon-firmware)'
    reason: the file belongs to another graphics driver or firmware package on this machine
cause:
  - >-
    The file already belongs to `{{other}}`, which is usually left from an older release or comes from a different
    source.
  - Packages from two releases or sources are being installed together.
fix: >-
  Remove the older package and its repository entry, let the package manager repair itself (`sudo apt --fix-broken
  install`), and install again.
projectBugIf: both packages belong to one release of ours
examples:
  match:
    - log: trying to overwrite '/usr/lib/libdemo.so', which is also in package demo-old 1.2-1
      says: demo-old
    - log: 'trying to overwrite ''/lib/firmware/demo.bin'', which is also in package linux-firmware 1.187'
      says: the file belongs to another graphics driver or firmware package on this machine
  miss:
    - Unpacking demo (1.3-1) over (1.2-1) ...
