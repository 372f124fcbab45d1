version: 1
id: os/library-links-broken
kind: environment
title: a shared library was copied without its symbolic links
confidence: likely
closable: true
patterns:
  - 'ldconfig\S*: \S+\.so[\d.]* is not a symbolic link'
unless:
  - text: '/usr/lib/wsl/'
doubtedBy:
  - when:
      text: ' /opt/(?:rocm|amdgpu)'
    reason: the library was put there by a vendor's package, not copied by hand
cause: >-
  A library's shorter names should be links to the real file. A plain `cp` or a ZIP archive turns them into separate
  copies, which then go stale.
fix: >-
  Remove the copies and install the library again with `cp -a` or its package, then run `sudo ldconfig`.
projectBugIf: our installer made those copies
examples:
  match:
    - '/sbin/ldconfig.real: /usr/local/lib/libdemo.so.2 is not a symbolic link'
    - log: '/sbin/ldconfig.real: /opt/amdgpu/lib/libdemo.so.2 is not a symbolic link'
      says: the library was put there by a vendor's package
  miss:
    - '/sbin/ldconfig.real: /usr/lib/wsl/lib/libcuda.so.1 is not a symbolic link'
