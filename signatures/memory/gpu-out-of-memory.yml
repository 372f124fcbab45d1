version: 1
id: memory/gpu-out-of-memory
kind: usage
title: the GPU ran out of memory
confidence: possible
specificity: general
# On a GPU of 24 GiB or less, the trace shows the remedy: it ran out while loading, training or generating images.
# ComfyUI moves models in and out of the GPU by itself, so there the fault is often its own.
proven:
  - text: 'total capac\w+ of (?:1?\d|2[0-4])\.\d+ GiB|; (?:1?\d|2[0-4])\.\d+ GiB total capacity'
    frames:
      - 'model_loader[/\\]|model_loader\.py|transformers[/\\]modeling_utils\.py'
      - 'autograd[/\\]__init__\.py|[/\\]optim[/\\]|(?:^|[/\\])train\w*\.py'
      - 'diffusers[/\\]pipelines[/\\]'
    not: { frames: '(?i)comfy' }
  - text: 'not enough GPU memory'
patterns:
  - '(?:CUDA|HIP|XPU|NPU|MUSA|MPS backend) out of memory'
  - '(?i)(?:CUDA|HIP|ROCm|MUSA)\]? (?:runtime )?(?:error|failure).{0,120}out of memory'
  - 'Triton Error \[\w+\]: .{0,30}out of memory'
  - 'CUDA_ERROR_OUT_OF_MEMORY|cudaErrorMemoryAllocation|hipErrorOutOfMemory'
  - 'torch\.(?:cuda\.)?OutOfMemoryError'
  - 'OOM when allocating tensor'
  - 'RESOURCE_EXHAUSTED: .{0,60}(?:[Oo]ut of memory|Error allocating device buffer)'
  - 'Failed to CUDA (?:calloc|malloc)'
  - 'cuMem(?:Create|Alloc)\w*.{0,40}(?:failed.{0,30})?out of memory'
  - 'non-zero status: 2 cuMemCreate failed'
  - 'hipMalloc failed: out of memory'
  - 'Tried to allocate [\d.]+ [GM]iB.{0,12}(?:GPU|NPU) \d'
  - 'Failed to load model - not enough GPU memory'
  - 'Tried to allocate (?P<wanted>[\d.]+) (?P<unit>[GM]iB)\. GPU \d+ has a total capaci?ty of (?P<total>[\d.]+) GiB'
  - 'OutOfMemoryError: Allocation on device|CUDA failed with error out of memory|There is not enough GPU video memory available'
supportedBy:
  - when:
      frames: 'model_loader[/\\]|model_loader\.py|modeling_utils\.py'
    reason: memory ran out while the weights were still loading
  - when:
      text: 'when warming up|not enough GPU memory|Capture cuda graph failed'
    reason: memory ran out at start-up, before any request
  - when:
      text: 'total capac\w+ of (?:1?\d|2[0-4])\.\d+ GiB|; (?:1?\d|2[0-4])\.\d+ GiB total capacity'
    reason: the GPU has 24 GiB or less
  - when:
      text: 'Process \d+ has [\d.]+ GiB memory in use\. (?:Including non-PyTorch|Process \d+ has [\d.]+ GiB)|this process has [\d.]+ \w+ memory in use\. Process \d+ has [\d.]+ GiB'
    reason: the message shows another process holding gigabytes of this GPU
  - when:
      facts:
        command: '(?:gpu.memory.utilization|mem-fraction(?:-static)?)[ =](?:0?\.9[5-9]|1\b)'
    reason: the command reserves 95% or more of the GPU, which leaves little working memory
doubtedBy:
  - when:
      text: 'allocate more than 1EB|Tried to allocate \d{3,}\.\d+ GiB'
    reason: the size asked for is 100 GiB or more in one piece, which suggests a miscalculation
  - when:
      text: 'Tried to allocate [\d.]+ MiB.{0,60} of which (?:[2-9]|\d\d+)\.\d+ GiB is free'
    reason: far more memory is free than was asked for
  - when:
      text: 'cumem_allocator|wake_up|resume_memory_occupation'
    reason: it ran out while taking back memory that the server itself had released
cause:
  - when:
      text: 'Process \d+ has [\d.]+ GiB memory in use\. (?:Including non-PyTorch|Process \d+ has [\d.]+ GiB)|this process has [\d.]+ \w+ memory in use\. Process \d+ has [\d.]+ GiB'
    text: More than one process is using this GPU, and together they fill it.
  - when:
      frames: 'model_loader[/\\]|model_loader\.py'
    text: This GPU's {{total}} GiB ran out while the weights were still loading.
  - when:
      frames: 'model_loader[/\\]|model_loader\.py'
    text: The GPU's memory ran out while the weights were still loading.
  - The GPU's {{total}} GiB were used up when {{wanted}} {{unit}} more were needed.
  - The weights, cache and working memory together need more than the GPU has free. Other processes on the same GPU count too.
check:
  - when:
      text: 'CUDA out of memory'
      not: { facts: { os: windows } }
    text: 'nvidia-smi --query-gpu=memory.used,memory.total --format=csv # with the program stopped'
  - '{{gpuStatus}}'
confirmedBy: '^(?:[4-9]\d{3}|\d{5,6}) MiB, \d+ MiB$'
fix:
  - when:
      text: 'Process \d+ has [\d.]+ GiB memory in use\. (?:Including non-PyTorch|Process \d+ has [\d.]+ GiB)|this process has [\d.]+ \w+ memory in use\. Process \d+ has [\d.]+ GiB'
      # A model server has helper processes of its own on the GPU.
      not: { frames: '(?:sglang|vllm)[/\\]' }
    text: Stop the other process, or run on an idle GPU. If both belong to this job, give each its own GPU.
  - when:
      text: 'not enough GPU memory'
    text: The weights alone do not fit. Spread the model over more GPUs with tensor parallelism, or use a smaller or quantised model.
  - when:
      frames: 'model_loader[/\\]|model_loader\.py'
      compare: tensorParallel > 1
    text: Spread the model over more than {{tensorParallel}} GPUs, or use a smaller or quantised checkpoint. A shorter context does not help at this stage.
  - when:
      frames: 'model_loader[/\\]|model_loader\.py'
    text: Spread the model over more GPUs (`--tensor-parallel-size`), or use a smaller or quantised checkpoint. A shorter context does not help at this stage.
  - when:
      frames: 'sglang[/\\]'
    text: Lower `--mem-fraction-static` from {{flags.mem-fraction-static}}, which leaves more working memory. For long prompts, also set `--chunked-prefill-size 2048` or a smaller `--context-length`.
  - when:
      frames: 'sglang[/\\]'
    text: Leave more working memory with `--mem-fraction-static 0.7`. For long prompts, also set `--chunked-prefill-size 2048` or a smaller `--context-length`.
  - when:
      frames: 'vllm[/\\]'
    text: Lower `--gpu-memory-utilization` from {{flags.gpu-memory-utilization}}, which leaves more working memory. A smaller `--max-model-len` and `--max-num-seqs`, or `--enforce-eager`, also help.
  - when:
      frames: 'vllm[/\\]'
    text: Set a smaller `--max-model-len` and `--max-num-seqs`. Leave more working memory with `--gpu-memory-utilization 0.8`, or add `--enforce-eager`.
  - when:
      frames: 'transformers[/\\]modeling_utils\.py'
    text: Load the model in half precision or quantised, or spread it with `device_map="auto"`.
  - when:
      frames: 'autograd[/\\]__init__\.py|[/\\]optim[/\\]|(?:^|[/\\])train\w*\.py|deepspeed[/\\]'
    text: Lower the batch size per GPU or the sequence length, and make up for it with gradient accumulation. Gradient checkpointing, mixed precision and LoRA or ZeRO save more.
  - when:
      frames: '(?i)diffusers[/\\]|comfy|stable.diffusion'
    text: Lower the resolution, the number of frames or the batch size. Turn on CPU offloading and tiled decoding, or use a quantised model.
  - when:
      text: 'Cuda failure|Failed to CUDA'
    text: NCCL needs some GPU memory of its own. Leave a gigabyte or so free, by lowering the batch size or the memory fraction.
  - Stop anything else that uses the GPU, and lower the batch size or context length. If the weights alone do not fit, quantise them or use more GPUs.
projectBugIf: the same settings fitted in an earlier release, or memory grows under a steady load
examples:
  match:
    - 'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB. GPU 0 has a total capacity of 23.64 GiB of which 1.10 GiB is free.'
    - 'RuntimeError: CUDA error: out of memory'
    - node1:20:41 [0] include/alloc.h:48 NCCL WARN Cuda failure 'out of memory'
    - log: 'ERROR Failed to load model - not enough GPU memory. Try lowering --gpu-memory-utilization to free memory for weights'
      says: 'weights alone'
    - 'RuntimeError: CUDA out of memory occurred when warming up sampler with 256 dummy requests.'
    - |
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB. GPU 0 has a total capacity of 79.10 GiB of which 1.10 GiB is free.
      RuntimeError: Engine core initialization failed. See root cause above.
    - |
      vllm serve acme/tiny --gpu-memory-utilization 0.98
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB. GPU 0 has a total capacity of 79.10 GiB of which 1.10 GiB is free.
    - 'torch.cuda.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.00 GiB (GPU 0; 22.20 GiB total capacity; 21.00 GiB already allocated)'
    - 'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 160.00 GiB. GPU 0 has a total capacity of 79.10 GiB of which 1.10 GiB is free.'
    - 'RuntimeError: CUDA Error: out of memory at /workspace/csrc/cumem_allocator.cpp:62'
    - log: 'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB. GPU 0 has a total capacity of 79.10 GiB of which 1.10 GiB is free. Process 41 has 60.00 GiB memory in use. Including non-PyTorch memory, this process has 18.00 GiB memory in use.'
      says: Stop the other process
    - log: |
        $ python -m sglang.launch_server --model-path acme/tiny --mem-fraction-static 0.92
        Traceback (most recent call last):
          File "/venv/lib/python3.12/site-packages/sglang/srt/layers/linear.py", line 40, in forward
            return run(x)
        torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB. GPU 0 has a total capacity of 79.10 GiB of which 1.10 GiB is free.
      says: from 0.92
    - log: |
        Traceback (most recent call last):
          File "/venv/sglang/srt/layers/linear.py", line 40, in run
            run(x)
        torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB. GPU 0 has a total capacity of 23.64 GiB of which 1.10 GiB is free. Process 41 has 20.00 GiB memory in use. Process 42 has 2.00 GiB memory in use.
      avoids: 'Stop the other process'
    - log: |
        Traceback (most recent call last):
          File "train.py", line 40, in run
            run(x)
          File "/venv/transformers/modeling_utils.py", line 40, in run
            run(x)
        torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB. GPU 0 has a total capacity of 23.64 GiB of which 1.10 GiB is free.
      says: 'half precision or quantised'
    - log: |
        Traceback (most recent call last):
          File "train.py", line 40, in run
            run(x)
        torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB. GPU 0 has a total capacity of 23.64 GiB of which 1.10 GiB is free.
      says: 'batch size per GPU'
    - log: |
        Traceback (most recent call last):
          File "/venv/torch/autograd/grad_mode.py", line 40, in run
            run(x)
          File "/venv/diffusers/pipelines/flux/pipeline_flux.py", line 40, in run
            run(x)
        torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB. GPU 0 has a total capacity of 23.64 GiB of which 1.10 GiB is free.
      says: 'Lower the resolution'
  miss:
    - 'RuntimeError: CUDA error: an illegal memory access was encountered'
  confirm: '20480 MiB, 24564 MiB'
