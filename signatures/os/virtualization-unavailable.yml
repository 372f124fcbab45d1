version: 1
id: os/virtualization-unavailable
kind: environment
title: hardware virtualisation is turned off or not available to this user
confidence: certain
closable: true
proven: true
patterns:
  - 'VT-x is (?:disabled in the BIOS|not available)|AMD-V is (?:disabled in the BIOS|not available|being used by another)|VERR_(?:VMX_(?:NO_VMX|MSR_ALL_VMX_DISABLED|IN_VMX_ROOT_MODE)|SVM_(?:DISABLED|IN_USE))|doesn''t have VT-X/AMD-v enabled'
  - '(?i)error:? 0x80370102|HCS_E_HYPERV_NOT_INSTALLED|Please enable the Virtual Machine Platform|Hardware assisted virtualization and data execution protection must be enabled|one of the Hyper-V components is not running'
  - 'Could not access KVM kernel module|failed to initialize (?:KVM|kvm): (?:No such|Permission denied)|emulation currently requires hardware acceleration|open /dev/kvm: (?:no such file|permission denied)|Kernel driver not installed \(rc=-1908\)'
keepOpenIf:
  - text: '(?i)kvm'
cause: >-
  Virtual machines need the processor's VT-x or AMD-V. It is off in the firmware, hidden by an outer virtual machine,
  held by another hypervisor, or its driver is not usable.
fix:
  - when:
      text: '(?i)permission denied'
    text: Run `sudo usermod -aG kvm $USER` and log in again.
  - when:
      text: 'rc=-1908'
    text: >-
      Build VirtualBox's modules with `sudo /sbin/vboxconfig`. With Secure Boot on, they must be signed with an enrolled
      key.
  - when:
      text: 'ROOT_MODE|IN_USE|being used'
    text: Stop the other hypervisor. On Linux that is KVM, whose module must be unloaded.
  - when:
      text: '0x80370102|HYPERV|Machine Platform|Hyper-V|data execution'
    text: >-
      Turn on virtualisation in the firmware, and the Windows feature Virtual Machine Platform. As an administrator, run
      `bcdedit /set hypervisorlaunchtype auto` and restart.
  - >-
    Turn on VT-x or SVM in the firmware. Inside a virtual machine, turn on nested virtualisation, and give a container
    `--device /dev/kvm`.
projectBugIf: other virtual machines start for the same user
source: https://github.com/microsoft/WSL/issues/8649
examples:
  match:
    - log: 'WslRegisterDistribution failed with error: 0x80370102'
      says: hypervisorlaunchtype
    - 'VBoxManage: error: VT-x is disabled in the BIOS for all CPU modes (VERR_VMX_MSR_ALL_VMX_DISABLED)'
    - log: 'Could not access KVM kernel module: Permission denied'
      says: usermod
  miss:
    - KVM acceleration can be used
