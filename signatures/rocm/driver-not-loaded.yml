version: 1
id: rocm/driver-not-loaded
kind: environment
title: the `amdgpu` kernel driver is not loaded, or not passed to the container
confidence: certain
closable: true
keepOpenIf:
  - text: 'FATAL: Module|could not insert'
patterns:
  - 'ROCk module is NOT (?:loaded|live)'
  - '/dev/kfd.{0,30}[Nn]o such file or directory'
  - 'amdgpu not found in modules'
  - '(?:FATAL: Module|could not insert) ''?amd(?:gpu|kfd)'
  - 'AMDSMI_STATUS_DRIVER_NOT_LOADED'
unless:
  - text: 'Key was rejected|Required key not available'
cause: ROCm found no kernel driver to talk to. The module may not be built for the running kernel, or be blacklisted or refused by Secure Boot. WSL and most virtual machines do not have it.
check: lsmod | grep amdgpu; dkms status; ls -l /dev/kfd
fix: Run `sudo modprobe amdgpu` and read `dmesg` if that fails; reinstall `amdgpu-dkms` on a supported kernel. Start containers with `--device /dev/kfd --device /dev/dri`.
projectBugIf: the module is loaded and `/dev/kfd` exists for this process
links:
  - https://github.com/ROCm/rocm-install-on-linux/blob/09d1005562d71739a23ca4f2b60bf34b2a640b02/docs/reference/install-faq.rst
examples:
  match:
    - ROCk module is NOT loaded, possibly no GPU devices
    - 'Unable to open /dev/kfd read-write: No such file or directory'
    - 'ERROR:root:Driver not initialized (amdgpu not found in modules)'
    - 'modprobe: ERROR: could not insert ''amdgpu'': Unknown symbol in module, or unknown parameter (see dmesg)'
  miss:
    - ROCk module is loaded
    - 'ERROR: Driver not initialized'
