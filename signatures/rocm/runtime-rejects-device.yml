version: 1
id: rocm/runtime-rejects-device
kind: environment
title: the ROCm runtime does not work with this GPU or kernel driver
confidence: possible
specificity: general
patterns:
  - 'HSA_STATUS_ERROR_(?:OUT_OF_RESOURCES|INCOMPATIBLE_ARGUMENTS|INVALID_AGENT|INVALID_ARGUMENT|NOT_INITIALIZED)'
  - 'HSA_STATUS_ERROR \(0x1000\)'
  - 'failed for HSA device gfx'
  - 'hipErrorSharedObjectInitFailed|HIP error: shared object initialization failed'
  - 'HIP error: the operation cannot be performed in the present state'
  - '"(?:clinfo|rocminfo)" received signal SIG'
  - 'Unable to open /dev/kfd.*(?:Cannot allocate memory|No such device|Bad address|Invalid argument|Resource temporarily)'
supportedBy:
  - when:
      text: 'Unable to open /dev/kfd'
    reason: the kernel driver itself refuses to open the device
  - when:
      facts:
        gfx: '^gfx(?:[67]\d\d|90[29c]|101\d)$'
    reason: AMD's releases do not list {{gfx}} as supported
cause: The low-level runtime refused a basic operation. This is typical of a GPU or PCIe slot that the release does not support, and of libraries and a kernel driver from different releases.
check: rocminfo | grep gfx; dkms status; ls -d /opt/rocm*
fix: Check the GPU, kernel and distribution against the compatibility list for your ROCm release. Keep a single release installed, and unset `HSA_OVERRIDE_GFX_VERSION` if your GPU does not need it.
projectBugIf: the system is a supported one with a single ROCm release
links:
  - https://rocm.docs.amd.com/en/latest/compatibility/compatibility-matrix.html
examples:
  match:
    - 'Error: HSA_STATUS_ERROR_INCOMPATIBLE_ARGUMENTS (4109) at line:100'
    - 'Unable to open /dev/kfd read-write: Invalid argument'
    - 'Unable to open /dev/kfd read-write: Cannot allocate memory'
  miss:
    - 'Callback: Queue aborting with error : HSA_STATUS_ERROR_EXCEPTION: An HSAIL operation resulted in a hardware exception.'
