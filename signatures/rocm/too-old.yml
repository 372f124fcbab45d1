version: 1
id: rocm/too-old
kind: environment
title: this ROCm is older than the code needs
confidence: likely
proven: true
closable: true
keepOpenIf:
  - text: 'requires ROCm|or (?:later|newer|higher) is required'
patterns:
  - 'At least ROCM/HIP V[\d.]{1,6} is required|(?:Error|error).{0,80}(?:requires ROCm (?:version )?(?:>= ?\d|[\d.]{1,6} or (?:later|newer|higher|above))|ROCm [\d.]{1,6} or (?:later|newer|higher) is required)'
cause: The build checks the HIP version first. Distributions often package a ROCm that is several releases behind AMD's own.
check: hipconfig --version
fix: Install a newer ROCm that still supports your GPU, and build from an empty folder. Otherwise use an older release of the project, or another back end such as Vulkan.
projectBugIf: the installed version meets the stated minimum
source: ggml-org/llama.cpp, ggml/src/ggml-hip/CMakeLists.txt
examples:
  match:
    - |
      CMake Error at ggml/src/ggml-hip/CMakeLists.txt:49 (message):
        At least ROCM/HIP V6.1 is required
    - 'RuntimeError: this kernel requires ROCm 6.3 or later'
  miss:
    - '-- HIP and hipBLAS found'
