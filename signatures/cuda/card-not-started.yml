version: 1
id: cuda/card-not-started
kind: environment
title: the NVIDIA driver could not start the card
confidence: likely
proven:
  - text: 'I/O region|supported'
patterns:
  - 'NVRM: .{0,30}(?:RmInitAdapter|rm_init_adapter) failed'
  - 'This PCI I/O region assigned to your NVIDIA device is invalid'
  - 'NVRM: .*is not supported by the NVIDIA \S+ driver release|NVRM: .*supported through the NVIDIA \S+ Legacy drivers'
supportedBy:
  - when:
      text: 'I/O region|supported'
    reason: the driver itself names what is wrong with the machine
cause:
  - when:
      text: 'I/O region'
    text: The system's firmware, or the virtual machine, gave the card too little address space.
  - when:
      text: 'supported'
    text: This driver series does not support the card.
  - The driver is loaded, but the card did not come up. That points at a virtual machine's pass-through, the wrong kind of kernel module, or the card's power.
check: sudo dmesg | grep -E 'NVRM|Hypervisor detected'
fix:
  - when:
      text: 'I/O region'
    text: Turn on Above 4G Decoding in the system's firmware. Boot a virtual machine with UEFI and enlarge its 64-bit MMIO window (`pciPassthru.use64bitMMIO` on VMware).
  - when:
      text: 'supported'
    text: Install the driver series that lists your card.
  - Power the machine off fully and check the card's cables. Blackwell cards need the open kernel modules, and a virtual GPU needs its vendor's guest driver.
projectBugIf: the card works with another driver release on the same system, and we supply the driver or the virtual machine
source: https://github.com/NVIDIA/gpu-operator/issues/492
examples:
  match:
    - log: 'NVRM: This PCI I/O region assigned to your NVIDIA device is invalid:'
      says: Above 4G
    - 'NVRM: GPU 0000:13:00.0: RmInitAdapter failed! (0x26:0x56:1463)'
  miss:
    - 'NVRM: loading NVIDIA UNIX x86_64 Kernel Module  550.54.15'
