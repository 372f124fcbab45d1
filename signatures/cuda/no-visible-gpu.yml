version: 1
id: cuda/no-visible-gpu
kind: environment
title: the process cannot see any GPU
confidence: possible
patterns:
  - 'No CUDA GPUs are available'
  - 'no CUDA-capable device is detected'
  - 'CUDA_ERROR_NO_DEVICE|cudaErrorNoDevice'
  - 'Attempting to deserialize object on a CUDA device but torch\.cuda\.is_available\(\) is False'
  - 'ProcessGroupNCCL is only supported with GPUs, no GPUs found'
  - 'RuntimeError: nvidia-smi not found|No GPU memory values found|CUDA_VISIBLE_DEVICES is set to empty string|0 active drivers \(\[\]\)\. There should only be one'
supportedBy:
  - when:
      text: 'failed to initialize CUDA|Test CUDA failure|CUDA error 100 at |only supported with GPUs'
    reason: the very first call found no device, before any was chosen
doubtedBy:
  - when:
      frames: '[/\\]ray[/\\]'
    reason: Ray decides which GPUs its workers see
cause: CUDA started but found no device. `CUDA_VISIBLE_DEVICES` may be empty or name a GPU that does not exist, or the container or job was given none.
check: echo "$CUDA_VISIBLE_DEVICES"; nvidia-smi -L
fix: Unset or correct `CUDA_VISIBLE_DEVICES`, and request a GPU for the container, job or Ray actor.
projectBugIf: '`torch.cuda.is_available()` is true in the same shell'
examples:
  match:
    - 'RuntimeError: No CUDA GPUs are available'
    - 'ggml_cuda_init: failed to initialize CUDA: no CUDA-capable device is detected'
    - 'RuntimeError: 0 active drivers ([]). There should only be one.'
    - 'CUDA error 100 at ggml-cuda.cu:5066: no CUDA-capable device is detected'
  miss:
    - 'RuntimeError: No HIP GPUs are available'
