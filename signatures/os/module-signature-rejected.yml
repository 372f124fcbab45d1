version: 1
id: os/module-signature-rejected
kind: environment
title: Secure Boot refuses the unsigned driver module
confidence: certain
closable: true
patterns:
  - 'could not insert .{1,40}(?:Key was rejected by service|Required key not available)'
  - 'could not insert module \S+ (?:Key was rejected by service|Required key not available)|Loading of (?:unsigned module|module with unavailable key) is rejected|Lockdown: \w+: unsigned module loading is restricted'
proven:
  - text: 'could not insert'
cause: With Secure Boot on, the kernel only loads modules that are signed with an enrolled key. A module that DKMS built on this machine has no such signature yet.
check: mokutil --sb-state
confirmedBy: '^SecureBoot enabled$'
refutedBy: '^SecureBoot disabled$'
fix: >-
  Enrol the DKMS key with `sudo mokutil --import`, from `/var/lib/dkms/mok.pub` or on Ubuntu
  `/var/lib/shim-signed/mok/MOK.der`, and confirm it at the next boot. Or turn Secure Boot off in the firmware,
  which weakens security.
projectBugIf: the module is one that we ship signed
source: glibc 2.36, the messages of strerror
examples:
  match:
    - 'modprobe: ERROR: could not insert ''amdgpu'': Key was rejected by service'
  miss:
    - 'amdkcl: loading out-of-tree module taints kernel.'
  confirm: SecureBoot enabled
  refute: SecureBoot disabled
