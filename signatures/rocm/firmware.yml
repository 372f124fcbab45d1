version: 1
id: rocm/firmware
kind: environment
title: the `amdgpu` driver could not initialise the GPU
confidence: possible
patterns:
  - 'amdgpu.*Fatal error during GPU init'
  - '(?:Direct firmware load for|[Ff]ailed to load firmware|firmware: failed to load) "?amdgpu/'
  - 'amdgpu: probe of \S+ failed with error'
  - 'amdgpu.{0,40}BAR \d.{0,60}(?:no space for|failed to assign|can.t assign)'
supportedBy:
  - when:
      text: 'BAR \d'
    reason: the system's firmware gave the card no address space
cause: The kernel driver gave up while starting the card. Its firmware files may be missing or too old, or the system's firmware may not have given the card enough address space.
check: sudo dmesg | grep -i amdgpu
fix: Update `linux-firmware` or `amdgpu-dkms-firmware`, rebuild the initramfs and reboot. Turn on Above 4G Decoding in the system's firmware settings.
projectBugIf: the card works with the previous driver release on the same system
examples:
  match:
    - 'amdgpu 0000:03:00.0: amdgpu: Fatal error during GPU init'
    - 'amdgpu 0000:03:00.0: BAR 0: failed to assign [mem size 0x400000000 64bit pref]'
  miss:
    - 'amdgpu 0000:03:00.0: amdgpu: Fetched VBIOS from ROM BAR'
