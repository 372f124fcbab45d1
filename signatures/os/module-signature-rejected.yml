version: 1
id: os/module-signature-rejected
kind: environment
title: Secure Boot refuses the unsigned driver module
confidence: likely
closable: true
patterns:
  - 'could not insert .{1,40}(?:Key was rejected by service|Required key not available)'
cause: With Secure Boot on, the kernel only loads modules that are signed with an enrolled key. A module that DKMS built on this machine has no such signature yet.
check: mokutil --sb-state
fix: Enrol the DKMS key with `mokutil --import` and confirm it at the next boot, or turn Secure Boot off in the firmware.
projectBugIf: the module is one that we ship signed
links:
  - https://github.com/ROCm/rocm-install-on-linux/blob/09d1005562d71739a23ca4f2b60bf34b2a640b02/docs/reference/install-faq.rst
examples:
  match:
    - 'modprobe: ERROR: could not insert ''amdgpu'': Key was rejected by service'
  miss:
    - 'amdkcl: loading out-of-tree module taints kernel.'
