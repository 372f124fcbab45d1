version: 1
id: memory/gpu-out-of-memory
kind: usage
title: the GPU ran out of memory
confidence: possible
specificity: general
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
supportedBy:
  - when:
      frames: 'model_loader[/\\]|model_loader\.py|modeling_utils\.py'
    reason: memory ran out while the weights were still loading
  - when:
      text: 'determine_num_available_blocks|load_model|when warming up|not enough GPU memory|Capture cuda graph failed'
    reason: memory ran out at start-up, before any request
  - when:
      nearby: 'Engine core initialization failed|Engine process failed to start|when warming up|Capture cuda graph failed'
    reason: memory ran out at start-up, before any request
  - when:
      text: 'total capac\w+ of (?:1?\d|2[0-4])\.\d+ GiB|; (?:1?\d|2[0-4])\.\d+ GiB total capacity'
    reason: the GPU has 24 GiB or less
  - when:
      facts:
        command: '(?:gpu.memory.utilization|mem-fraction(?:-static)?)[ =](?:0?\.9[5-9]|1\b)'
    reason: the command reserves 95% or more of the GPU, which leaves little working memory
doubtedBy:
  - when:
      text: 'allocate more than 1EB|Tried to allocate \d{3,}\.\d+ GiB'
    reason: the size asked for is 100 GiB or more in one piece, which suggests a miscalculation
  - when:
      nearby: 'log_softmax|get_(?:top_)?logprobs'
    reason: it ran out while computing log probabilities, which the server should budget for
  - when:
      text: 'cumem_allocator|wake_up|resume_memory_occupation'
    reason: it ran out while taking back memory that the server itself had released
cause: The weights, cache and working memory together need more than the GPU has free. Other processes on the same GPU count too.
check: nvidia-smi
fix:
  - when:
      text: 'not enough GPU memory'
    text: The weights alone do not fit. Free the GPU, spread the model over more GPUs with tensor parallelism, or use a smaller or quantised model.
  - when:
      frames: 'model_loader[/\\]|model_loader\.py'
    text: The weights alone do not fit. Free the GPU, spread the model over more GPUs with tensor parallelism, or use a smaller or quantised model.
  - when:
      frames: 'sglang[/\\]'
    text: Lower `--mem-fraction-static` to leave more working memory, and reduce `--chunked-prefill-size` or `--max-running-requests`. Stop anything else that uses the GPU.
  - when:
      frames: 'vllm[/\\]'
    text: Lower `--max-model-len`, `--max-num-seqs` or `--gpu-memory-utilization`, or add `--enforce-eager`. Stop anything else that uses the GPU.
  - Stop anything else that uses the GPU, and lower the batch size or context length. If the weights alone do not fit, quantise them or use more GPUs.
projectBugIf: the same settings fitted in an earlier release, or memory grows under a steady load
links:
  - https://github.com/vllm-project/vllm/blob/main/docs/configuration/conserving_memory.md
  - https://github.com/sgl-project/sglang/blob/083b0441ed485740783baa67322736c91b943be8/docs/advanced_features/hyperparameter_tuning.md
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
    - |
      Traceback (most recent call last):
        File "/srv/engine/sampler.py", line 40, in <module>
          scores = torch.log_softmax(logits, dim=-1)
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 4.00 GiB. GPU 0 has a total capacity of 23.64 GiB of which 1.10 GiB is free.
    - 'RuntimeError: CUDA Error: out of memory at /workspace/csrc/cumem_allocator.cpp:62'
  miss:
    - 'RuntimeError: CUDA error: an illegal memory access was encountered'
