version: 1
id: rocm/pcie-atomics
kind: environment
title: the GPU's PCIe connection does not support atomic operations
confidence: certain
proven: true
closable: true
patterns:
  - 'PCI rejects atomics'
  - '(?i)pcie atomics not (?:enabled|supported)'
cause: ROCm needs PCIe atomics on many GPUs. Older CPUs, slots that go through the chipset, risers and virtual machines often do not provide them.
check: sudo lspci -vv | grep -E 'VGA|Display|PCI bridge|AtomicOpsCap'
confirmedBy:
  output: 'AtomicOpsCap: Routing- 32bit- 64bit-'
  without: 'AtomicOpsCap: Routing[+-] 32bit\+'
fix: Move the card to a PCIe 3.0 or later slot that is wired straight to a Haswell, Zen or later CPU. In a virtual machine, the hypervisor must pass atomics through, as QEMU does from 8.1. Where neither is possible, as in a laptop, use a Vulkan back end.
projectBugIf: we document that your GPU works without atomics
examples:
  match:
    - 'kfd kfd: amdgpu: skipped device 1002:67df, PCI rejects atomics'
  miss:
    - 'AtomicOpsCap: 32bit+ 64bit+'
  confirm: 'AtomicOpsCap: Routing- 32bit- 64bit- 128bitCAS-'
