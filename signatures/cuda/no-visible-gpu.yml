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
  - 'Torch is not able to use GPU|No supported gpu backend found|torch\.cuda\.is_available\(\) should be True but is False'
  - 'No GPU found\. A GPU is needed|Unsloth.{0,40}(?:No NVIDIA GPU found|cannot find any torch accelerator)'
  - 'Invalid CUDA ''(?:--)?device[= ]0'' requested'
supportedBy:
  - when:
      text: 'failed to initialize CUDA|Test CUDA failure|CUDA error 100 at |only supported with GPUs|not able to use GPU|gpu backend|should be True|GPU found|torch accelerator'
    reason: the very first call found no device, before any was chosen
doubtedBy:
  - when:
      frames: '[/\\]ray[/\\]'
    reason: Ray decides which GPUs its workers see
cause:
  - when:
      text: 'deserialize'
    text: The checkpoint was saved from a GPU, and this process has none to load it on.
  - when:
      facts: { gpuVendor: 'amd|ascend|intel|apple' }
    text: The program looks for an NVIDIA GPU, and this machine has another kind.
  - when:
      versions: { driver: '>=1' }
    text: The driver works, but this process sees no GPU. `CUDA_VISIBLE_DEVICES` may hide them, or torch may be a CPU build.
  - CUDA found no device. `CUDA_VISIBLE_DEVICES` may be empty or name a GPU that does not exist, or the container or job was given none.
check: nvidia-smi -L; env | grep CUDA_VISIBLE_DEVICES; python -c "import torch; print(torch.__version__, torch.cuda.is_available())"
confirmedBy: '^CUDA_VISIBLE_DEVICES=(?:-1)?$|^No devices (?:were )?found|^NVIDIA-SMI has failed|^Failed to initialize NVML|^\d\S+\+cpu False$'
refutedBy: '^\d\.\d\S* True$'
fix:
  - when:
      text: 'deserialize'
    text: If you have a GPU, install a CUDA build of torch. Otherwise pass `map_location="cpu"` to `torch.load`.
  - when:
      facts: { gpuVendor: 'amd|ascend|intel|apple' }
    text: Install the build of the framework for your hardware, in place of the CUDA one.
  - when:
      facts: { container: '.' }
    text: Start the container with `--gpus all`. Unset or correct `CUDA_VISIBLE_DEVICES`, which counts from 0 inside it.
  - Unset or correct `CUDA_VISIBLE_DEVICES`, and request a GPU for the job or notebook. Make sure that the framework is a CUDA build that your driver supports.
projectBugIf: '`torch.cuda.is_available()` is true in the same shell'
examples:
  match:
    - 'RuntimeError: No CUDA GPUs are available'
    - 'ggml_cuda_init: failed to initialize CUDA: no CUDA-capable device is detected'
    - 'RuntimeError: 0 active drivers ([]). There should only be one.'
    - 'CUDA error 100 at ggml-cuda.cu:5066: no CUDA-capable device is detected'
    - 'ValueError: Invalid CUDA ''device=0'' requested. Use ''device=cpu'' or pass valid CUDA device(s) if available'
  miss:
    - 'RuntimeError: No HIP GPUs are available'
  confirm: '2.5.1+cpu False'
  refute: '2.5.1+cu124 True'
