version: 1
id: cuda/gpu-too-old
kind: environment
title: this feature needs a newer GPU
confidence: likely
proven:
  - text: 'FlashAttention only supports|Min(?:imum)? capability|triton GPU compiler'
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
  - 'GPUs with compute capability < [\d.]+ are not supported'
unless:
  - text: '(?i)bfloat16|bf16'
supportedBy:
  - when:
      text: 'Min(?:imum)? capability'
    reason: the checkpoint's own format sets the minimum
  - when:
      versions:
        computeCapability: '<8.0'
    reason: most such kernels need Ampere (8.0) or later
doubtedBy:
  - when:
      facts: { gpuVendor: amd }
    reason: compute capabilities describe NVIDIA GPUs, and this one is from AMD
  - when:
      versions:
        computeCapability: '>=10'
    reason: the GPU is newer than the check allows for
cause:
  - The kernel or number format in use does not support the {{gpu}}, which has compute capability {{computeCapability}}.
  - The kernel or number format in use does not support your GPU, which has compute capability {{computeCapability}}.
  - The kernel or number format in use relies on instructions that your GPU's generation lacks.
check: nvidia-smi --query-gpu=name,compute_cap --format=csv
confirmedBy: ', [3-7]\.\d$'
refutedBy:
  output: ', (?:9|1\d)\.\d$'
  without: ', [3-8]\.\d$'
fix:
  - when:
      text: 'FlashAttention'
    text: Turn FlashAttention off and use the SDPA, xFormers or Triton attention back end. In Transformers, pass `attn_implementation="sdpa"`.
  - when:
      text: 'Min(?:imum)? capability'
    text: Use a checkpoint in a format that your GPU supports, such as plain float16 or GPTQ.
  - when:
      text: 'triton GPU compiler'
    text: Turn `torch.compile` off, for example with `TORCHDYNAMO_DISABLE=1`.
  - Choose another attention back end, or a checkpoint in plain float16. Otherwise use an earlier release or a newer GPU.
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
  confirm: 'Tesla V100-SXM2-16GB, 7.0'
  refute: 'NVIDIA H100 80GB HBM3, 9.0'
