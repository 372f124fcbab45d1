version: 1
id: rocm/kernel-unsupported
kind: environment
title: the AMD driver does not build for this Linux kernel
confidence: possible
specificity: fallback
proven:
  - text: 'kernel package linux-headers-\S+(?:rc\d|\d{6}-generic)\S* is not supported'
  - text: 'kernel package linux-headers-[\d.]+ is not supported'
patterns:
  - 'Bad return status for module build on kernel'
  - '/var/lib/dkms/(?:amdgpu|rock)[\w-]*/\S+ (?:fatal )?error: '
  - '/tmp/amd\.\w+/\S+ (?:fatal )?(?:error|错误)[:：]'
  - 'dma_resv->seq is missing'
  - 'amdgpu dkms failed for running kernel'
  - '(?:error processing package|installed) (?:amdgpu|rock)-dkms'
  - 'kernel package linux-headers-\S+ is not supported'
unless:
  - text: 'nvidia'
  - nearby: '(?i)nvidia|virtualbox|zfs'
  - text: 'Bad return status|kernel package'
    not:
      - nearby: 'amdgpu|rock-dkms|dkms/rock'
      - facts: { gpuVendor: amd }
supportedBy:
  - when:
      text: 'kernel package linux-headers-\S+ is not supported'
    reason: the kernel is not one of the distribution's own
  - when:
      nearby: '(?:on kernel:|Building (?:initial module )?for) \d[\d.]{2,8}-\S{0,20}(?:arch\d|kali|zen\d|xanmod|liquorix|MANJARO|pve|\.fc\d\d|rc\d|\d{6}-generic)'
    reason: the driver is not released for this kind of kernel
cause: DKMS compiles the driver against each installed kernel, and every driver release supports only certain ones. A kernel update or a newer distribution is the usual trigger.
check: uname -r; dkms status
confirmedBy: '^\d[\d.]{2,8}-\S{0,20}(?:arch\d|kali|zen\d|xanmod|liquorix|MANJARO|pve|\.fc\d\d|rc\d|\d{6}-generic)\S*$'
fix: Keep the kernel's built-in driver, by removing `amdgpu-dkms` and installing ROCm with `--no-dkms`. Or boot a kernel that the release lists and uninstall the others, or move to a newer ROCm.
projectBugIf: your distribution and kernel are on the supported list
links:
  - https://rocm.docs.amd.com/en/latest/compatibility/compatibility-matrix.html
examples:
  match:
    - '/var/lib/dkms/amdgpu/6.7.0/build/amd/amdgpu/amdgpu_drv.c:30:5: error: too many arguments to function ''drm_open'''
    - |
      Setting up amdgpu-dkms (1:6.7.0) ...
      ERROR (dkms apport): kernel package linux-headers-6.2.0-060200-generic is not supported
    - |
      Building initial module for 6.9.2-arch1-1
      /tmp/amd.a1B2c3/amd/amdgpu/amdgpu_drv.c:30:5: error: too many arguments to function 'drm_open'
  miss:
    - Building initial module for 6.8.0-40-generic
    - |
      Setting up rtl8812au-dkms (5.6.4) ...
      ERROR (dkms apport): kernel package linux-headers-6.2.0-060200-generic is not supported
  confirm: 6.9.2-arch1-1
