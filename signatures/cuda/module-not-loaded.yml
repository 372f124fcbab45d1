version: 1
id: cuda/module-not-loaded
kind: environment
title: the NVIDIA kernel driver is not running
confidence: certain
proven:
  - text: 'NVIDIA-SMI has failed|driver not loaded|Nouveau kernel driver|Secure boot is enabled'
closable: true
patterns:
  - 'NVIDIA-SMI has failed because it couldn.t communicate with the NVIDIA driver'
  - 'nvml error: driver not loaded'
  - 'FATAL: Module nvidia\S* not found in directory'
  - 'could not insert ''nvidia\w*'': (?:No such device|Operation not permitted|Exec format error)'
  - 'Unable to load the (?:kernel module ''nvidia\.ko''|''nvidia-drm'' kernel module)|Nouveau kernel driver is currently in use'
  - 'The (?:signed )?kernel module failed to load\. Secure boot is enabled|NVRM: The NVIDIA probe routine was not called for'
doubtedBy:
  - when:
      facts: { gpuVendor: 'amd|ascend|intel|apple' }
    reason: the report shows another kind of GPU, which needs no NVIDIA driver
cause:
  - when:
      facts: { wsl: wsl }
    text: WSL uses the driver that is installed in Windows. A Linux driver inside WSL hides it.
  - when:
      text: 'No such device|Nouveau|probe routine'
    text: The module found no GPU that it could take. Another driver, such as `nouveau` or `vfio-pci`, holds the card, or this driver series does not support it.
  - The module is usually missing after a kernel update, or is refused by Secure Boot. A virtual machine has no GPU unless one is passed through.
check:
  - when:
      facts: { wsl: wsl }
    text: ls /dev/dxg /usr/lib/wsl/lib
  - 'uname -r; dkms status; mokutil --sb-state; lspci -d 10de: | grep . || echo no-nvidia-card'
confirmedBy:
  output: '^no-nvidia-card$|^SecureBoot enabled|^nvidia\S*.*: added$'
  without: 'lspci.*not found'
fix:
  - when:
      facts: { wsl: wsl }
    text: Update NVIDIA's driver in Windows, and remove the NVIDIA driver packages from inside WSL.
  - when:
      facts: { os: windows }
    text: Install NVIDIA's current driver, and restart.
  - when:
      text: 'No such device|Nouveau|probe routine'
    text: Blacklist `nouveau`, rebuild the initramfs and restart. Install the driver series that lists your card.
  - On the host, install the running kernel's headers and then the driver again, and restart. With Secure Boot on, enrol the module's key. The last resort is to turn Secure Boot off, which weakens security.
projectBugIf: we supply the machine image or install the driver
source: https://github.com/NVIDIA/nvidia-docker/issues/988
examples:
  match:
    - log: NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver. Make sure that the latest NVIDIA driver is installed and running.
      says: Secure Boot
      verdict: environment
    - log: 'modprobe: ERROR: could not insert ''nvidia'': No such device'
      says: nouveau
    - log: |
        GPU: AMD Radeon RX 7900 XTX
        NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver.
      says: 'another kind of GPU'
  miss:
    - 'modprobe: ERROR: could not insert ''nvidia'': Key was rejected by service'
  confirm: SecureBoot enabled
