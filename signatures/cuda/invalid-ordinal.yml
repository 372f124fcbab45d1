version: 1
id: cuda/invalid-ordinal
kind: usage
title: the job asks for more GPUs than this process can see
confidence: likely
proven:
  - text: 'CUDA error: invalid device ordinal|Invalid device id|main_gpu|Invalid number of GPUs'
  - compare: tensorParallel > gpuCount
patterns:
  - 'invalid device ordinal'
  - 'CUDA_ERROR_INVALID_DEVICE\b|hipErrorInvalidDevice\b'
  - 'AssertionError: Invalid device id'
  - 'device >= 0 && device < num_gpus'
  - 'local rank \d+ is out of bounds'
  - 'invalid value for main_gpu: \d'
  - 'Invalid number of GPUs: \d+ requested'
  - 'Attempting to deserialize object on CUDA device \d+ but torch\.cuda\.device_count\(\) is'
  - 'You requested gpu: \[[\d, ]+\]'
  - 'Invalid CUDA ''(?:--)?device[= ](?:[1-9]|0,)\S*'' requested'
unless:
  # Counting the GPUs selects none of them.
  - text: '(?:cuda|hip)GetDeviceCount\(\)|IPC handle'
  - nearby: 'from hipGetDeviceCount\(\)'
supportedBy:
  - when:
      compare: tensorParallel > gpuCount
    reason: the command asks for {{tensorParallel}} GPUs, and {{gpuCount}} are listed
doubtedBy:
  - when:
      frames: '[/\\]ray[/\\]'
    reason: Ray decides which GPUs its workers see
  - when:
      text: 'device < num_gpus|Cuda failure (?:\d+ )?''invalid|available devices: 0'
    reason: the GPU number was chosen inside a library, not on the command line
cause:
  - when:
      text: 'deserialize'
    text: The checkpoint was saved from a GPU number that this machine does not have.
  - A process selected a GPU number that does not exist for it. The GPUs that it can see are always numbered from 0, whatever their numbers on the machine.
check:
  - when: { text: '\.cu:\d|main_gpu|Test CUDA failure' }
    text: nvidia-smi -L; env | grep VISIBLE_DEVICES
  - python -c "import torch; print('GPUs:', torch.cuda.device_count())"
confirmedBy:
  - '^GPUs: 0$'
  - output: '^GPUs: 1$'
    when: { compare: tensorParallel > 1 }
  - output: '^GPUs: [23]$'
    when: { compare: tensorParallel > 3 }
  - output: '^GPUs: [4-7]$'
    when: { compare: tensorParallel > 7 }
refutedBy:
  output: '^GPUs: {{tensorParallel}}$'
  when:
    not: { facts: { command: '[-_](?:pp|dp|pipeline|data)[-_ =]|base-gpu-id' } }
fix:
  - when:
      text: 'deserialize'
    text: Pass `map_location="cpu"` or `map_location="cuda:0"` to `torch.load`.
  - when: { text: '\.cu:\d|main_gpu|Test CUDA failure' }
    text: Ask for no more GPUs on each node than it shows, counting from 0. Under MPI, give each node a host name of its own, since ranks are often given their GPUs by it.
  - when:
      compare: tensorParallel > gpuCount
    text: Lower the tensor-parallel size to {{gpuCount}} or less. To span several nodes, start the command on each, with the node count and that node's rank.
  - when:
      text: 'HIP error|hipError'
    text: Make the product of the parallel sizes fit the visible GPUs, and choose them with `HIP_VISIBLE_DEVICES` alone. To span several nodes, start the command on each, with the node count and that node's rank.
  - when:
      facts: { modelServer: 'vLLM|SGLang' }
    text: Make the product of the parallel sizes fit the visible GPUs, or expose more through `CUDA_VISIBLE_DEVICES`. To span several nodes, start the command on each, with the node count and that node's rank.
  - Start no more processes on a node than it has GPUs, and name only GPUs that exist in the options or config file. With one GPU, that means one process and GPU 0.
projectBugIf: you asked only for GPUs that are visible
examples:
  match:
    - |
      $ vllm serve acme/tiny --tensor-parallel-size 4
      RuntimeError: CUDA error: invalid device ordinal
    - 'RuntimeError: HIP error: invalid device ordinal'
    - 'AssertionError: Invalid device id'
    - 'node1:20:41 [0] transport/p2p.cc:277 NCCL WARN Cuda failure 101 ''invalid device ordinal'''
    - 'llama_model_load_from_file_impl: invalid value for main_gpu: 2 (available devices: 1)'
    - log: 'RuntimeError: CUDA error: invalid device ordinal'
      says: 'one process and GPU 0'
    - 'ValueError: Invalid CUDA ''device=0,1'' requested. Use ''device=cpu'' or pass valid CUDA device(s) if available'
  miss:
    - 'RuntimeError: CUDA error: invalid configuration argument'
    - 'RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 101: invalid device ordinal'
    - 'UserWarning: HIP initialization: Unexpected error from hipGetDeviceCount(). Error 101: hipErrorInvalidDevice'
    - 'ValueError: Invalid CUDA ''device=0'' requested. Use ''device=cpu'' or pass valid CUDA device(s) if available'
  confirm: 'GPUs: 2'
  refute: 'GPUs: 4'
