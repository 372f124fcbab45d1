version: 1
id: cuda/gpu-too-old
kind: environment
title: this feature needs a newer GPU
confidence: possible
patterns:
  - 'FlashAttention only supports Ampere GPUs or newer'
  - 'the current GPU\. Min(?:imum)? capability'
  - 'requires GPUs with sm\d+ or higher'
  - '(?:only supports|requires) sm_?\d+ (?:and|or) (?:above|higher|newer|later)'
  - '(?i)(?:error|exception).{0,120}requires? (?:a )?(?:GPU with |CUDA )?(?:compute|device) capability (?:>=|of|at least|\d)'
  - '(?i)(?:error|exception).{0,120}only supported on .{0,40}compute capability'
  - 'which is too old to be supported by the triton GPU compiler'
  - 'requires device with capability [>=]+ .{1,20} but your GPU has capability'
  - 'Feature ''[^'']{1,60}'' requires \.target sm_\d+ or higher'
  - 'computeCapability not supported'
  - 'CUBLAS_STATUS_ARCH_MISMATCH|CUDNN_STATUS_ARCH_MISMATCH'
unless:
  - text: '(?i)bfloat16|bf16'
supportedBy:
  - when:
      text: 'Min(?:imum)? capability'
    reason: the checkpoint's own format sets the minimum
  - when:
      versions:
        computeCapability: '<7.0'
    reason: the GPU has compute capability {{computeCapability}}
  - when:
      text: 'sm_?7[05] (?:or higher|and above)|too old to be supported by the triton'
    reason: the GPU is older than anything that this library supports
doubtedBy:
  - when:
      facts:
        gfx: 'gfx'
    reason: compute capabilities describe NVIDIA GPUs, and this one is from AMD
cause:
  - The kernel or quantisation method in use relies on instructions that compute capability {{computeCapability}} lacks.
  - The kernel or quantisation method in use relies on instructions that your GPU's generation lacks.
check: nvidia-smi --query-gpu=name,compute_cap --format=csv
fix: Choose another attention back end, or a checkpoint in a format that your GPU supports, such as plain float16. Otherwise move to a newer GPU.
projectBugIf: we list your GPU as supported and picked this kernel automatically
examples:
  match:
    - 'RuntimeError: FlashAttention only supports Ampere GPUs or newer.'
    - 'ValueError: The quantization method awq is not supported for the current GPU. Minimum capability: 75. Current capability: 70.'
    - 'RuntimeError: FlashInfer requires GPUs with sm75 or higher'
    - 'RuntimeError: (''Quantization scheme is not supported for '', ''the current GPU. Min capability: 80. '', ''Current capability: 75.'')'
    - 'RuntimeError: SGLang only supports sm75 and above.'
  miss:
    - 'RuntimeError: FlashAttention only supports fp16 and bf16 data type'
