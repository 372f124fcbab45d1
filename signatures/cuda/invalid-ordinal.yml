version: 1
id: cuda/invalid-ordinal
kind: usage
title: the job asks for more GPUs than this process can see
confidence: likely
patterns:
  - 'invalid device ordinal'
  - 'CUDA_ERROR_INVALID_DEVICE\b|hipErrorInvalidDevice\b'
  - 'AssertionError: Invalid device id'
  - 'device >= 0 && device < num_gpus'
  - 'local rank \d+ is out of bounds'
  - 'invalid value for main_gpu: \d'
  - 'Invalid number of GPUs: \d+ requested'
unless:
  - text: 'cudaGetDeviceCount\(\)'
supportedBy:
  - when:
      facts:
        gpuCount: '^1$'
        command: '(?:-tp|--tp[-_]size|--tensor[-_]parallel[-_]size)[ =][2-8]\b'
    reason: the command asks for more GPUs than the {{gpuCount}} listed
  - when:
      facts:
        gpuCount: '^[23]$'
        command: '(?:-tp|--tp[-_]size|--tensor[-_]parallel[-_]size)[ =][4-8]\b'
    reason: the command asks for more GPUs than the {{gpuCount}} listed
  - when:
      facts:
        gpuCount: '^[4-7]$'
        command: '(?:-tp|--tp[-_]size|--tensor[-_]parallel[-_]size)[ =]8\b'
    reason: the command asks for more GPUs than the {{gpuCount}} listed
doubtedBy:
  - when:
      frames: '[/\\]ray[/\\]'
    reason: Ray decides which GPUs its workers see
  - when:
      facts:
        command: 'backend[ =]ray|--data-parallel-size-local|--nnodes[ =][2-9]'
    reason: the program maps ranks to GPUs across nodes by itself
  - when:
      text: 'device < num_gpus|Cuda failure (?:\d+ )?''invalid|available devices: 0'
    reason: the GPU number was chosen inside a library, not on the command line
cause: A process selected a GPU number that does not exist for it. The parallel size may exceed the GPUs on this node; note too that visible GPUs are always renumbered from 0.
check: python -c "import torch; print(torch.cuda.device_count())"
fix: Lower the parallel size to the number of visible GPUs, or expose more through `CUDA_VISIBLE_DEVICES` (`HIP_VISIBLE_DEVICES` on AMD). Across several nodes, also pass the node count and each node's rank.
projectBugIf: the parallel sizes fit the visible GPUs
examples:
  match:
    - 'RuntimeError: CUDA error: invalid device ordinal'
    - 'RuntimeError: HIP error: invalid device ordinal'
    - 'AssertionError: Invalid device id'
    - 'node1:20:41 [0] transport/p2p.cc:277 NCCL WARN Cuda failure 101 ''invalid device ordinal'''
    - 'llama_model_load_from_file_impl: invalid value for main_gpu: 2 (available devices: 1)'
  miss:
    - 'RuntimeError: CUDA error: invalid configuration argument'
    - 'RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 101: invalid device ordinal'
