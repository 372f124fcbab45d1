version: 1
id: rocm/gfx-unsupported
kind: environment
title: this ROCm build has no code for your GPU
confidence: likely
proven:
  - text: 'invalid device function|NoBinaryForGpu|Unable to find code object'
  - text: '(?:arch ?: |_lazy_)gfx(?:[678]\d\d|90[29c]|101\d|103[1-6]|1103)\b'
patterns:
  - '(?:HIP|ROCm|hip) error.{0,30}invalid device function'
  - 'hipErrorNoBinaryForGpu|hipErrorInvalidDeviceFunction'
  - 'Unable to find code object for all current devices'
  - 'rocBLAS error: (?:Cannot read|Could not (?:load|initialize Tensile))'
  - 'No device code available for function'
  - 'HSA_STATUS_ERROR_INVALID_(?:ISA|CODE_OBJECT)'
  - 'Attempting to use hipBLASLt on an? unsupported architecture'
  - 'hipErrorInvalidKernelFile|hipErrorInvalidImage'
  - '(?:HIP|ROCm) error: (?:no kernel image is available|device kernel image is invalid|invalid kernel file)'
  - '(?i)rocblaslt error: (?:Cannot read|Could not load)|Could not load \S*TensileLibrary'
  - 'No compatible code objects found for|hip_code_object\.cpp:\d+.{0,40}(?:guarantee|Unable to find code object)'
  - 'HCC RUNTIME ERROR: Fail to find compatible kernel'
  - '(?:rocBLAS|rocblaslt) error: .*(?:GPU arch ?: |TensileLibrary_lazy_)(?P<gfx>gfx[\da-f]+)'
unless:
  - text: 'No devices found'
supportedBy:
  - when:
      text: 'gfx(?:[67]\d\d|8\d\d|90[29c]|101\d|103[1-6]|1103)\b'
    reason: AMD's releases do not list this target as supported
  - when:
      facts:
        gfx: 'gfx(?:[67]\d\d|8\d\d|90[29c]|101\d|103[1-6]|1103)\b'
    reason: AMD's releases do not list {{gfx}} as supported
  - when:
      facts:
        gpu: '(?i)RX ?(?:[45][5-9]0|5[3-7]\d0|6[4-7]\d0)(?:\D|$)|\b[67][68]0M\b'
    reason: AMD's releases for Linux do not list this card as supported
doubtedBy:
  - when:
      text: '(?:arch ?: |_lazy_)gfx(?:90a|942|950|1030|1100)'
    reason: the files for a target that ROCm builds normally cover are missing
  - when:
      text: 'Attempting to use hipBLASLt'
    reason: the caller should have fallen back to another library on this GPU
  - when:
      text: 'image is invalid|InvalidImage|INVALID_(?:ISA|CODE_OBJECT)'
    reason: mixed ROCm releases and faulty builds give this error too
cause:
  - when:
      facts:
        gpu: '(?i)7900|6[89]\d0|MI ?[23]\d\d'
    text: ROCm supports this card, so either this package was built for other targets or an older ROCm, or an integrated GPU was picked first.
  - This build does not support your GPU, {{gfx}}. ROCm code is compiled for particular targets, and runs on no others.
  - This build does not support your GPU, the {{gpu}}. ROCm code is compiled for particular `gfx` targets, and runs on no others.
  - This build does not support your GPU. ROCm code is compiled for particular `gfx` targets, and an integrated GPU that is picked first has the same effect.
check:
  - when:
      facts: { os: windows }
    text: hipInfo | findstr gcnArchName
  - rocminfo | grep gfx
confirmedBy: 'Name: +gfx(?:[67]\d\d|8\d\d|90[29c]|101\d|103[1-6]|1103)\b'
refutedBy:
  output: 'Name: +gfx(?:90a|942|950|1030|1100)\b'
  without: 'Name: +gfx(?:[678]\d\d|90[0-9c]|101\d|103[1-6]|110[1-3]|115\d|12\d\d)\b'
fix:
  - when:
      facts: { os: windows }
    text: Use a build that lists your GPU's target, or a Vulkan back end. If the processor has its own GPU, select the card with `HIP_VISIBLE_DEVICES`.
  - when:
      facts:
        gpu: '(?i)7900|6[89]\d0|MI ?[23]\d\d'
    text: Install a build made for your ROCm release and GPU. If the processor has its own GPU, select the card with `HIP_VISIBLE_DEVICES`, and unset `HSA_OVERRIDE_GFX_VERSION`.
  - when:
      text: 'gfx103[1-6]'
    text: Run with `HSA_OVERRIDE_GFX_VERSION=10.3.0`, which is unofficial but usually works on RDNA 2. If that is an integrated GPU, select the card with `HIP_VISIBLE_DEVICES` instead.
  - when:
      text: 'gfx110[1-3]'
    text: Run with `HSA_OVERRIDE_GFX_VERSION=11.0.0`, which is unofficial but usually works on RDNA 3. If that is an integrated GPU beside a card, select the card with `HIP_VISIBLE_DEVICES` instead.
  - when:
      facts: { gfx: '^gfx103[1-6]' }
    text: Run with `HSA_OVERRIDE_GFX_VERSION=10.3.0`, which is unofficial but usually works on RDNA 2. Otherwise build for {{gfx}} with `GPU_TARGETS` or `PYTORCH_ROCM_ARCH`.
  - when:
      facts: { gpu: '(?i)RX ?6[4-7]\d0|\b6[68]0M' }
    text: Run with `HSA_OVERRIDE_GFX_VERSION=10.3.0`, which is unofficial but usually works on RDNA 2. Otherwise build for your card with `GPU_TARGETS` or `PYTORCH_ROCM_ARCH`.
  - when:
      facts: { gfx: '^gfx110[1-3]' }
    text: Run with `HSA_OVERRIDE_GFX_VERSION=11.0.0`, which is unofficial but usually works on RDNA 3. Otherwise use a newer build that lists {{gfx}}.
  - when:
      facts: { gpu: '(?i)RX ?7[6-8]00|\b7[68]0M' }
    text: Run with `HSA_OVERRIDE_GFX_VERSION=11.0.0`, which is unofficial but usually works on RDNA 3. Otherwise use a newer build that lists your card.
  - when:
      facts: { gfx: '^gfx1(?:15|2)' }
    text: Use a wheel or image that lists {{gfx}}, which takes ROCm 6.4 or later. From source, build with `GPU_TARGETS={{gfx}}` or `PYTORCH_ROCM_ARCH={{gfx}}`.
  - when:
      facts: { gfx: '^gfx(?:[678]\d\d|90[0-9c]|101\d)$' }
    text: Current releases leave {{gfx}} out, so build the failing package with `GPU_TARGETS={{gfx}}` or `PYTORCH_ROCM_ARCH={{gfx}}`, or use a Vulkan back end. If that is an integrated GPU, select the card with `HIP_VISIBLE_DEVICES`.
  - Use a build that lists your GPU's target, or compile for it with `GPU_TARGETS` or `PYTORCH_ROCM_ARCH`. Unofficially, `HSA_OVERRIDE_GFX_VERSION` can name a close relative, `10.3.0` for RX 6000 cards and `11.0.0` for RX 7000.
projectBugIf: your GPU is on the supported list for this release
links:
  - https://rocm.docs.amd.com/en/latest/compatibility/compatibility-matrix.html
examples:
  match:
    - 'RuntimeError: HIP error: invalid device function'
    - log: 'ROCm error: device kernel image is invalid'
      says: mixed ROCm releases
    - '"hipErrorNoBinaryForGpu: Unable to find code object for all current devices!"'
    - 'rocBLAS error: Cannot read /opt/rocm/lib/rocblas/library/TensileLibrary.dat: Illegal seek for GPU arch : gfx1031'
    - 'rocblaslt error: Could not load /opt/rocm/lib/hipblaslt/library/TensileLibrary_lazy_gfx1103.dat'
    - 'rocBLAS error: Cannot read /opt/rocm/lib/rocblas/library/TensileLibrary.dat: No such file or directory for GPU arch : gfx1100'
    - 'RuntimeError: Attempting to use hipBLASLt on a unsupported architecture!'
    - log: |
        GPU: AMD Radeon RX 6600
        RuntimeError: HIP error: invalid device function
      says: HSA_OVERRIDE_GFX_VERSION=10.3.0
    - log: |
        GPU: gfx803
        RuntimeError: HIP error: invalid device function
      says: your GPU, gfx803
      avoids: HSA_OVERRIDE
    - log: 'rocBLAS error: Cannot read TensileLibrary.dat: No such file or directory for GPU arch : gfx1032'
      says: your GPU, gfx1032
      avoids: 11.0.0
  miss:
    - 'RuntimeError: HIP error: invalid configuration argument'
    - 'rocBLAS error: Could not initialize Tensile host: No devices found'
  confirm: '  Name:                    gfx1032'
  refute: '  Name:                    gfx1100'
