version: 1
id: rocm/driver-too-old
kind: environment
title: the `amdgpu` kernel driver is older than this ROCm release needs
confidence: likely
proven:
  - text: 'Incompatible kernel and userspace'
patterns:
  - 'Incompatible kernel and userspace, .{0,60}(?:Upgrade amdgpu|disabled)'
  - 'Failed to get "\w+" proper\w+ from properties files for kfd node'
supportedBy:
  - when: { text: 'Upgrade amdgpu' }
    reason: the runtime itself asks for a newer driver
cause: ROCm's libraries ask the kernel driver for something that it does not have yet. A container always uses the host's driver.
check: uname -r; dkms status
fix: On the host, move to a newer kernel or to the `amdgpu-dkms` of the same ROCm release, and restart. To keep this driver, use the ROCm release of its time.
projectBugIf: the driver and the libraries come from one release
source: ROCR runtime 5.2, libhsa-runtime64.so
examples:
  match:
    - 'HSA Error:  Incompatible kernel and userspace, Vega 20 disabled. Upgrade amdgpu.'
  miss:
    - 'HSA Error: invalid argument'
