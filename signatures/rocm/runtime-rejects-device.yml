version: 1
id: rocm/runtime-rejects-device
kind: environment
title: the ROCm runtime cannot use the GPU
confidence: likely
specificity: general
patterns:
  - 'HSA_STATUS_ERROR_(?:OUT_OF_RESOURCES|INCOMPATIBLE_ARGUMENTS|INVALID_AGENT|INVALID_ARGUMENT|NOT_INITIALIZED)'
  - 'HSA_STATUS_ERROR \(0x1000\)'
  - 'failed for HSA device gfx'
  - 'hipErrorSharedObjectInitFailed|HIP error: shared object initialization failed'
  - 'HIP error: the operation cannot be performed in the present state'
  - '"(?:clinfo|rocminfo)" received signal SIG'
  - 'Unable to open /dev/kfd.*(?:Cannot allocate memory|No such device|Bad address|Invalid argument|Resource temporarily|Operation not permitted)'
  - 'AMDKFD_IOC_\w+ failed'
supportedBy:
  - when:
      facts:
        gfx: '^gfx(?:[67]\d\d|90[29c]|101\d)$'
    reason: AMD's releases do not list {{gfx}} as supported
doubtedBy:
  - when:
      text: 'Queue \S+ [Aa]borting'
    reason: a queue that aborts has started, so the runtime does work with the device
cause:
  - when: { text: 'Unable to open /dev/kfd' }
    text: 'The kernel driver is loaded but refuses to open. This is not about file permissions: it could not set up a GPU, or has lost one since, and the kernel log says why.'
  - when:
      text: '(?i)shared ?object ?init'
    text: HIP could not load its code on one of the GPUs. An integrated GPU beside the card, or a build for another ROCm release, usually causes this.
  - The low-level runtime refused a basic operation. The status code does not say why, so the kernel log and the GPU's target are needed.
check: uname -r; dkms status; sudo dmesg | grep -i kfd; rocminfo | grep gfx
confirmedBy: 'PCI rejects atomics|not supported in kfd|missing in supported_devices|Name: +gfx(?:[67]\d\d|90[29c]|101\d)\b'
refutedBy:
  output: 'Name: +gfx(?:90a|942|950|1030|1100)\b'
  without: 'Name: +gfx(?:[678]\d\d|90[0-9c]|101\d|103[1-6]|1103)\b|skipped device|not supported'
fix:
  - when:
      text: 'Unable to open /dev/kfd'
      facts: { container: '.' }
    text: Start a fresh container with `--device /dev/kfd --device /dev/dri`, and a user that may open both. If the host fails too, read its kernel log for a skipped GPU.
  - when:
      text: '(?i)shared ?object ?init'
    text: Hide an integrated GPU with `ROCR_VISIBLE_DEVICES`, or turn it off in the firmware. Use a build made for your ROCm release and GPU.
  - when: { text: 'Unable to open /dev/kfd' }
    text: If it worked before a suspend, a pass-through or the removal of a GPU, restart the machine. `PCI rejects atomics` in the log calls for a slot that is wired straight to the CPU, and `not supported` for a newer driver or a card that your release lists. No `added device` line means that the driver was not built or loaded for the running kernel. If none of these fits, paste the kernel log's `kfd` lines here.
  - Paste the kernel log's `kfd` lines here, with your GPU and ROCm release. A `gfx` target that the release does not list, `PCI rejects atomics`, or a driver from another release would each explain it.
projectBugIf: the kernel log shows the card as added, or shows a crash in the driver
links:
  - https://rocm.docs.amd.com/en/latest/compatibility/compatibility-matrix.html
examples:
  match:
    - 'Error: HSA_STATUS_ERROR_INCOMPATIBLE_ARGUMENTS (4109) at line:100'
    - 'Unable to open /dev/kfd read-write: Invalid argument'
    - 'Unable to open /dev/kfd read-write: Cannot allocate memory'
    - log: |
        Unable to open /dev/kfd read-write: Operation not permitted
        user is member of render group
      says: not about file permissions
  miss:
    - 'Callback: Queue aborting with error : HSA_STATUS_ERROR_EXCEPTION: An HSAIL operation resulted in a hardware exception.'
  confirm: 'kfd kfd: amdgpu: skipped device 1002:67df, PCI rejects atomics'
  refute: '  Name:                    gfx942'
