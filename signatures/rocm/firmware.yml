version: 1
id: rocm/firmware
kind: environment
title: the `amdgpu` driver could not initialise the GPU
confidence: likely
proven:
  - text: '[Ff]irmware'
    nearby: 'Fatal error during GPU init'
patterns:
  - 'amdgpu.*Fatal error during GPU init'
  - '(?:Direct firmware load for|[Ff]ailed to load firmware|firmware: failed to load) "?(?P<file>amdgpu/[\w.]+)'
  - 'amdgpu.{0,30}probe (?:of \S+|with driver amdgpu) failed with error'
  - 'amdgpu.{0,40}BAR \d.{0,60}(?:no space for|failed to assign|can.t assign)'
  - 'amdgpu.{0,80}(?:invalid ip discovery binary|ring \w[\w.]* test failed \(-110\)|Unable to locate a BIOS ROM)'
unless:
  # The driver runs without these files.
  - text: '_(?:ta|cap|mes_2)\.bin'
doubtedBy:
  - when:
      text: '[Ff]irmware|BAR \d'
      not:
        nearby: 'Fatal error during GPU init|probe .*failed|_init.* failed'
    reason: the driver also prints this for optional firmware and address ranges, and goes on
  - when: { nearby: 'GPU reset|ring \S+ timeout|amdgpu_job_timedout|_hw_fini|resume of IP block' }
    reason: the card had started, and this line comes from the recovery after a hang
cause:
  - when:
      text: '[Ff]irmware'
    text: The driver gave up because `{{file}}` is missing. The firmware package is older than the card.
  - when:
      text: 'BAR \d'
    text: The system's firmware, or the virtual machine, gave the card too little address space.
  - when: { nearby: 'probe .*failed with error -12|BAR \d.{0,60}(?:no space|failed to assign|can.t assign)' }
    text: The driver could not map the card. That usually means that the system's firmware, or the virtual machine, gave it too little address space.
  - when:
      nearby: '(?i)Hyper-V|QEMU|VMware|\bXen\b|vfio|Hardware name: Microsoft'
    text: The driver gave up while starting the card inside a virtual machine. ROCm supports that only for some Instinct cards and hypervisors.
  - when:
      text: 'ring \S+ test failed'
    text: The card did not answer the driver's first commands. That points at its power, its slot or a virtual machine's pass-through.
  - The driver gave up while starting the card. This line only sums up, and the first error before it in the kernel log is the reason.
check: uname -r; sudo dmesg | grep -iE 'amdgpu.*(error|fail)|BAR [0-9].*(fail|no space)|Hypervisor detected'
confirmedBy: 'amdgpu.*(?:firmware load for \S+ failed with error -2|BAR \d.*(?:no space|failed to assign))'
fix:
  - when:
      text: '[Ff]irmware'
    text: Update the `linux-firmware` package (or `amdgpu-dkms-firmware`), rebuild the initramfs and restart.
  - when:
      text: 'BAR \d'
    text: Turn on Above 4G Decoding and Resizable BAR in the system's firmware. In a virtual machine, enlarge its 64-bit MMIO window.
  - when: { nearby: 'probe .*failed with error -12|BAR \d.{0,60}(?:no space|failed to assign|can.t assign)' }
    text: Turn on Above 4G Decoding and Resizable BAR in the system's firmware, and turn CSM off. In a virtual machine, enlarge its 64-bit MMIO window.
  - when:
      nearby: '(?i)Hyper-V|QEMU|VMware|\bXen\b|vfio|Hardware name: Microsoft'
    text: Try the card on the host itself. If it works there, use a hypervisor and guest that your ROCm release lists.
  - when:
      text: 'ring \S+ test failed'
    text: Power the machine off fully, check the card's cables and try another slot. In a virtual machine, try the card on the host itself.
  - Paste the first `amdgpu` errors of the kernel log here. A missing file or an unknown block calls for a newer kernel and `linux-firmware`, and a `BAR` line for Above 4G Decoding in the system's firmware. If only one card of several fails, swap cables and slots to see whether the fault follows it.
projectBugIf: the card works with the previous driver release on the same system
examples:
  match:
    - 'amdgpu 0000:03:00.0: amdgpu: Fatal error during GPU init'
    - log: 'amdgpu 0000:03:00.0: BAR 0: failed to assign [mem size 0x400000000 64bit pref]'
      says: and goes on
    - log: |
        amdgpu 0000:03:00.0: Direct firmware load for amdgpu/psp_14_0_2_sos.bin failed with error -2
        amdgpu 0000:03:00.0: amdgpu: Fatal error during GPU init
      says: amdgpu/psp_14_0_2_sos.bin
      avoids: and goes on
    - log: |
        amdgpu 0000:03:00.0: amdgpu: Fatal error during GPU init
        amdgpu: probe of 0000:03:00.0 failed with error -12
      says: Above 4G Decoding and Resizable BAR
    - log: |
        [  512.100000] amdgpu 0000:03:00.0: amdgpu: GPU reset begin!
        [  512.400000] amdgpu 0000:03:00.0: [drm:amdgpu_ring_test_helper [amdgpu]] *ERROR* ring kiq_0.2.1.0 test failed (-110)
      says: recovery after a hang
  miss:
    - 'amdgpu 0000:03:00.0: amdgpu: Fetched VBIOS from ROM BAR'
  confirm: 'amdgpu 0000:03:00.0: Direct firmware load for amdgpu/psp_14_0_2_sos.bin failed with error -2'
