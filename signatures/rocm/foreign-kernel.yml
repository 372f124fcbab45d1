version: 1
id: rocm/foreign-kernel
kind: environment
title: AMD's DKMS driver is not released for this kind of Linux kernel
confidence: certain
proven: true
closable: true
patterns:
  - 'Bad return status for module build on kernel: (?P<kernel>\d[\d.]{2,8}-[\w.-]{0,12}(?:arch\d|kali|zen\d|xanmod|liquorix|MANJARO|pve|\.fc\d\d|rc\d|\d{6}-generic)[\w.-]{0,20})'
when:
  nearby: 'amdgpu|rock-dkms'
cause: DKMS tried to build the driver for `{{kernel}}`. AMD releases it only for the stock kernels of the distributions that it lists.
check: uname -r
confirmedBy: '^{{kernel}}$'
fix: Remove `amdgpu-dkms` and use the kernel's built-in driver, by installing ROCm with `--no-dkms`. Or boot a listed kernel and uninstall this one, since DKMS builds for each.
projectBugIf: this kernel is on the supported list for your release
links:
  - https://rocm.docs.amd.com/en/latest/compatibility/compatibility-matrix.html
examples:
  match:
    - log: |
        Error! Bad return status for module build on kernel: 6.9.2-arch1-1 (x86_64)
        Consult /var/lib/dkms/amdgpu/6.7.0/build/make.log for more information.
      says: 6.9.2-arch1-1
  miss:
    - |
      Error! Bad return status for module build on kernel: 6.8.0-40-generic (x86_64)
      Consult /var/lib/dkms/amdgpu/6.7.0/build/make.log for more information.
    - |
      Error! Bad return status for module build on kernel: 6.9.2-arch1-1 (x86_64)
      Consult /var/lib/dkms/zfs/2.2.4/build/make.log for more information.
  confirm: 6.9.2-arch1-1
