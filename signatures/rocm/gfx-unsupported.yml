version: 1
id: rocm/gfx-unsupported
kind: environment
title: this ROCm build has no code for your GPU
confidence: likely
closable: true
keepOpenIf:
  - text: '(?i)rocblaslt error|Could not load'
  - text: 'INVALID_(?:ISA|CODE_OBJECT)|No device code|[Ii]nvalid ?(?:[Kk]ernel ?[Ff]ile|Image)|image is invalid'
  - facts:
      gfx: '^gfx1(?:15|20)'
  - facts:
      gpu: 'MI ?[23]\d\d'
patterns:
  - '(?:HIP|ROCm|hip) error.{0,30}invalid device function'
  - 'hipErrorNoBinaryForGpu|hipErrorInvalidDeviceFunction'
  - 'Unable to find code object for all current devices'
  - 'rocBLAS error: (?:Cannot read|Could not (?:load|initialize Tensile))'
  - 'No device code available for function'
  - 'HSA_STATUS_ERROR_INVALID_(?:ISA|CODE_OBJECT)'
  - 'ROCR: unsupported GPU'
  - 'Ignoring visible gpu device .* AMDGPU version'
  - 'Attempting to use hipBLASLt on an? unsupported architecture'
  - 'hipErrorInvalidKernelFile|hipErrorInvalidImage'
  - 'HIP error: (?:no kernel image is available|device kernel image is invalid|invalid kernel file)'
  - '(?i)rocblaslt error: (?:Cannot read|Could not load)|Could not load \S*TensileLibrary'
  - 'No compatible code objects found for|hip_code_object\.cpp:\d+.{0,40}(?:guarantee|Unable to find code object)'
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
      text: 'ROCR: unsupported GPU'
    reason: the runtime itself says that it does not support this GPU
doubtedBy:
  - when:
      facts:
        gfx: '^gfx9(?:0a|42|50)$'
    reason: '{{gfx}} is a target that ROCm builds normally cover'
  - when:
      text: '(?:arch ?: |_lazy_)gfx(?:90a|942|950|1030|1100)'
    reason: the files for a target that ROCm builds normally cover are missing
  - when:
      text: 'Attempting to use hipBLASLt'
    reason: the caller should have fallen back to another library on this GPU
cause:
  - ROCm libraries are compiled for particular GPU targets, and {{gfx}} does not seem to be among those of this build. An integrated GPU that is picked first has the same effect.
  - ROCm libraries are compiled for particular `gfx` targets, and yours is not among those of this build. An integrated GPU that is picked first has the same effect.
check: rocminfo | grep -E 'Marketing Name|gfx'
fix: 'Use a release that lists your GPU, or build for it with `PYTORCH_ROCM_ARCH` or `GPU_TARGETS`. Hide an integrated GPU with `HIP_VISIBLE_DEVICES`. As an unsupported stopgap on Linux, `HSA_OVERRIDE_GFX_VERSION` can name a close relative: `10.3.0` for RDNA 2, `11.0.0` for RDNA 3.'
projectBugIf: your GPU is on the supported list for this release
links:
  - https://rocm.docs.amd.com/en/latest/compatibility/compatibility-matrix.html
  - https://github.com/ggml-org/llama.cpp/blob/master/docs/build.md
examples:
  match:
    - 'RuntimeError: HIP error: invalid device function'
    - '"hipErrorNoBinaryForGpu: Unable to find code object for all current devices!"'
    - 'rocBLAS error: Cannot read /opt/rocm/lib/rocblas/library/TensileLibrary.dat: Illegal seek for GPU arch : gfx1031'
    - 'rocblaslt error: Could not load /opt/rocm/lib/hipblaslt/library/TensileLibrary_lazy_gfx1103.dat'
    - 'rocBLAS error: Cannot read /opt/rocm/lib/rocblas/library/TensileLibrary.dat: No such file or directory for GPU arch : gfx1100'
    - 'RuntimeError: Attempting to use hipBLASLt on a unsupported architecture!'
  miss:
    - 'RuntimeError: HIP error: invalid configuration argument'
    - 'rocBLAS error: Could not initialize Tensile host: No devices found'
