version: 1
id: rocm/driver-not-loaded
kind: environment
title: the `amdgpu` kernel driver is not loaded, or not passed to the container
confidence: certain
proven:
  - text: 'Unknown symbol amd_iommu'
patterns:
  - 'ROCk module is NOT (?:loaded|live)'
  - '/dev/kfd.{0,30}[Nn]o such file or directory'
  - 'amdgpu not found in modules'
  - '(?:FATAL: Module|could not insert) ''?amd(?:gpu|kfd)'
  - 'AMDSMI_STATUS_DRIVER_NOT_LOADED'
  - 'amdgpu: Unknown symbol amd_iommu'
unless:
  - text: 'Key was rejected|Required key not available'
  - facts: { wsl: wsl }
  - facts: { os: 'windows|macos' }
doubtedBy:
  - when:
      facts: { gpuVendor: 'nvidia|intel' }
    reason: the report shows no AMD GPU
cause:
  - when:
      text: 'Unknown symbol amd_iommu'
    text: The driver needs IOMMU modules that cloud and minimal kernels keep in a separate package.
  - when:
      facts: { container: '.' }
    text: A container uses the host's driver through `/dev/kfd`. Either the device was not passed in, or the host has no working driver.
  - The module is usually missing because it was not built for the running kernel. Secure Boot can also refuse it, and a virtual machine has no GPU unless one is passed through.
check:
  - when:
      facts: { container: '.' }
    text: ls /dev/kfd
  - 'uname -r; dkms status; mokutil --sb-state; lspci -d 1002: | grep . || echo no-amd-card; ls /dev/kfd'
confirmedBy:
  - output: '^no-amd-card$|^SecureBoot enabled'
    without: 'lspci.*not found|^/dev/kfd$'
  - output: 'cannot access ./dev/kfd'
    when:
      facts: { container: '.' }
refutedBy: '^/dev/kfd$'
fix:
  - when:
      text: 'Unknown symbol'
    text: Run `sudo apt install linux-modules-extra-$(uname -r)`. Then load the driver again.
  - when:
      facts: { container: '.' }
    text: Start the container with `--device /dev/kfd --device /dev/dri`. If the host has no `/dev/kfd`, install the driver there, on a kernel that your ROCm release lists.
  - Boot a kernel that your ROCm release lists, and install `amdgpu-dkms` for it. It also needs `sudo apt install linux-headers-$(uname -r) linux-modules-extra-$(uname -r)`. With Secure Boot on, enrol the DKMS key. The last resort is to turn Secure Boot off, which weakens security.
projectBugIf: the module is loaded and `/dev/kfd` exists for this process
links:
  - https://github.com/ROCm/rocm-install-on-linux/blob/09d1005562d71739a23ca4f2b60bf34b2a640b02/docs/reference/install-faq.rst
source: rocminfo 5.2, the rocminfo program
examples:
  match:
    - ROCk module is NOT loaded, possibly no GPU devices
    - 'Unable to open /dev/kfd read-write: No such file or directory'
    - 'ERROR:root:Driver not initialized (amdgpu not found in modules)'
    - 'modprobe: ERROR: could not insert ''amdgpu'': Unknown symbol in module, or unknown parameter (see dmesg)'
    - log: |
        GPU: NVIDIA GeForce GTX 1060
        ROCk module is NOT loaded, possibly no GPU devices
      says: 'shows no AMD GPU'
  miss:
    - ROCk module is loaded
    - 'ERROR: Driver not initialized'
    - |
      Ubuntu 22.04 under WSL2
      ERROR:root:Driver not initialized (amdgpu not found in modules)
  confirm:
    - "SecureBoot enabled\nls: cannot access '/dev/kfd': No such file or directory"
    - no-amd-card
  refute:
    - "SecureBoot enabled\n/dev/kfd"
