version: 1
id: cuda/bfloat16-unsupported
kind: usage
title: your GPU does not support bfloat16
confidence: likely
proven:
  - text: 'Bfloat16 is only supported|Device does not support bfloat16'
  - text: 'Your setup'
    versions: { computeCapability: '<8.0' }
patterns:
  - 'Bfloat16 is only supported on GPUs with compute capability'
  - 'Current CUDA Device does not support bfloat16'
  - 'Feature ''[^'']{0,30}bf16[^'']{0,30}'' requires \.target sm_\d+'
  - 'Your setup doesn.t support bf16'
  - '(?i)bf(?:loat)?16.{0,60}(?:only supported on|requires?) (?:A100|Ampere|sm_?80)'
supportedBy:
  - when:
      versions:
        computeCapability: '<8.0'
    reason: the GPU has compute capability {{computeCapability}}, and bfloat16 needs 8.0
doubtedBy:
  - when:
      facts:
        command: '--dtype[ =][\x22\x27]?(?:half|float16)'
    reason: the command already asks for float16
cause: The model asks for bfloat16, which NVIDIA GPUs have from Ampere (compute capability 8.0) onwards. The T4 and V100 are older.
check: nvidia-smi --query-gpu=name,compute_cap --format=csv
confirmedBy: ', [3-7]\.\d$'
refutedBy:
  output: ', (?:[89]|1\d)\.\d$'
  without: ', [3-7]\.\d$'
fix:
  - when:
      text: 'Your setup'
    text: Train with `fp16` in place of `bf16`. If the GPU is an Ampere or later, make sure that torch is a CUDA build and sees it.
  - Run in float16 (`--dtype half`). A few models overflow in float16 and need float32.
projectBugIf: you already asked for float16
source: PyTorch 2.14, torch/amp/autocast_mode.py
examples:
  match:
    - 'ValueError: Bfloat16 is only supported on GPUs with compute capability of at least 8.0. Your Tesla T4 GPU has compute capability 7.5.'
    - 'ptxas /tmp/k.ptx, line 80; error   : Feature ''.bf16'' requires .target sm_80 or higher'
  miss:
    - 'RuntimeError: expected scalar type BFloat16 but found Half'
  confirm: 'Tesla T4, 7.5'
  refute: 'NVIDIA A100-SXM4-80GB, 8.0'
