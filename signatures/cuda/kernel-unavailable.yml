version: 1
id: cuda/kernel-unavailable
kind: environment
title: the chosen kernel does not support this GPU or data type
confidence: possible
specificity: general
proven:
  - text: 'fp8e4nv|f8e4m3'
    versions: { computeCapability: '<8.9' }
patterns:
  - 'No operator found for .memory_efficient_attention'
  - 'fp8e4nv (?:data type is )?not supported (?:in this architecture|on CUDA arch)'
  - 'Conversion from/to f8e4m3nv is only supported on compute capability'
  - 'out of resource: shared memory, Required: \d+'
  - 'is only supported on sm_?\d+'
  - 'No compiled cutlass_\w+ for (?:a compute capability|CUDA device capability)'
  - '(?:GET|FIND) was unable to find an engine to execute this computation'
  - 'No valid attention backend found for|Failed to find a kernel that can implement the|No \w+ MoE backend supports the deployment configuration'
  - 'Unsupported (?:conversion from (?:f16|bf16|f8)\w* to|architecture.{0,20}sm_?\d)|No available kernel\. +Aborting execution'
  - '(?:Error|Exception): .{0,120}(?:only (?:be )?(?:supported|available) (?:on|for)|requires?|only supports?) (?:an? |the |NVIDIA )?(?:Ampere|Ada\b|Hopper|Blackwell|SM ?\d\d)'
  - 'backend is not supported on \w+ GPUs|No supported CUDA architectures found for major versions|not supported on \.target ''sm_\d+'
  - 'fmhaRunner\.cuh:\d+.{0,20}Unsupported architecture'
supportedBy:
  - when:
      versions:
        computeCapability: '<8.0'
    reason: the GPU has compute capability {{computeCapability}}, older than these kernels need
  - when:
      text: 'backend is (?:only|not) supported on|Unsupported architecture'
      facts:
        command: 'attention-backend'
    reason: the command itself names the back end
  - when:
      text: 'fp8e4nv|f8e4m3'
      versions:
        computeCapability: '<8.9'
    reason: the GPU has compute capability {{computeCapability}}, and this FP8 format needs 8.9
doubtedBy:
  - when:
      text: 'out of resource: shared memory'
    reason: the kernel's block sizes are the code's choice, and can be tuned to fit
cause:
  - when:
      text: 'shared memory'
    text: The kernel was tuned for a GPU with more on-chip shared memory than yours has. This is not the same as running out of GPU memory.
  - when:
      text: 'fp8e4nv|f8e4m3'
    text: The FP8 format that this kernel uses needs compute capability 8.9 or later (Ada, Hopper or Blackwell).
  - The library has no implementation for this combination of GPU, data type and build.
check: nvidia-smi --query-gpu=name,compute_cap --format=csv
confirmedBy: ', (?:[3-6]\.\d|7\.0)$'
refutedBy:
  output: ', 9\.0$'
  when:
    not: { text: 'Blackwell|(?i:sm_? ?1\d\d)' }
fix:
  - when:
      text: 'fp8e4nv|f8e4m3'
    text: Use a checkpoint and a KV cache that are not FP8, such as bfloat16, AWQ or GPTQ.
  - when:
      text: 'No operator found'
    text: Install the xFormers build that matches your torch and CUDA, or turn xFormers off. On GPUs before Ampere, use float16.
  - Replace the attention back end `{{flags.attention-backend}}` with one that supports your GPU, such as `triton` or `flashinfer`.
  - Choose another attention or MoE back end, such as `triton`, or a checkpoint in another number format.
projectBugIf: we list this GPU and model as supported and picked the kernel automatically
examples:
  match:
    - 'NotImplementedError: No operator found for `memory_efficient_attention_forward` with inputs:'
    - log: 'ValueError: type fp8e4nv not supported in this architecture. The supported fp8 dtypes are (''fp8e4b15'', ''fp8e5'')'
      says: '8.9'
    - 'triton.runtime.errors.OutOfResources: out of resource: shared memory, Required: 131072, Hardware limit: 101376.'
    - 'ValueError: No valid attention backend found for cuda with head_size: 576. Reasons: {FLASHMLA: [compute capability not supported]}'
    - 'ValueError: TRTLLM MHA backend is only supported on Blackwell GPUs (SM100). Please use a different backend.'
  miss:
    - 'RuntimeError: unable to open shared memory object'
  confirm: 'Tesla P40, 6.1'
  refute: 'NVIDIA H100 80GB HBM3, 9.0'
