version: 1
id: memory/gpu-buffer-too-large
kind: usage
title: the model and its context do not fit in GPU memory
confidence: possible
proven:
  - nearby: 'buffer for kv cache|kv_cache_init\(\) failed|unable to allocate \w+ buffer'
    # Ollama works out by itself how much fits.
    not: { facts: { modelServer: Ollama } }
patterns:
  - 'cudaMalloc failed: out of memory'
  - '(?:unable|failed) to allocate (?:CUDA|ROCm|Vulkan|SYCL|Metal|MUSA|CANN)\d* buffer'
  - 'ggml_vulkan: Device memory allocation of size \d+ failed'
  - 'ErrorOutOfDeviceMemory'
  - 'ggml_\w*metal\w*: error: failed to allocate .{0,20}buffer'
  - 'kIOGPUCommandBufferCallbackErrorOutOfMemory'
  - 'ggml_metal_graph_compute: command buffer \d+ failed with status 5'
  - 'failed to allocate (?:buffer for kv cache|compute (?:pp |tg )?buffers)'
  - 'CL_MEM_OBJECT_ALLOCATION_FAILURE|_ERROR_OUT_OF_DEVICE_MEMORY'
  - 'failed to allocate buffer for (?:rs cache|lora adapter)|Requested buffer size exceeds device (?:memory allocation|buffer size) limit'
  - 'allocating (?P<size>\d+)[.,]\d+ MiB on device \d+: cudaMalloc failed'
unless:
  - text: 'for kv cache'
    nearby: 'ggml_backend_cpu_buffer|allocate CPU'
supportedBy:
  - when:
      text: 'allocating \d{5,}[.,]\d+ MiB'
    reason: one buffer alone is about 10 GiB or more
  - when:
      nearby: 'buffer for kv cache|kv_cache_init\(\) failed|unable to allocate \w+ buffer'
    reason: it was the weights or the KV cache that did not fit, and your options set their size
  - when:
      text: 'kIOGPUCommandBufferCallbackErrorOutOfMemory|for kv cache'
    reason: the model and context that you chose need more than the GPU may have
doubtedBy:
  - when:
      nearby: 'Requested buffer size exceeds device'
    reason: the driver limits the size of one buffer, however much memory is free
cause:
  - when:
      nearby: 'buffer for kv cache|kv_cache_init\(\) failed'
    text: The KV cache does not fit beside the weights. Its size follows the context length, which may default to the model's longest.
  - A buffer of {{size}} MiB did not fit. The offloaded layers, the KV cache and the compute buffers all share the GPU's memory.
  - The offloaded layers, the KV cache and the compute buffers need more memory than the GPU can give. A model's full context length can take more room than its weights.
fix:
  - when:
      frames: '\.py$'
    text: Lower the batch size or context length, and stop anything else that uses the GPU.
  - when:
      text: 'llama runner'
    text: Lower `num_ctx` or `num_gpu`, or use a smaller model or quantisation. Stop anything else that uses the GPU.
  - when:
      nearby: 'buffer for kv cache|kv_cache_init\(\) failed'
    text: Set a smaller context, such as `--ctx-size 4096`. A quantised cache (`-ctk q8_0`) or fewer offloaded layers also make room.
  - when:
      nearby: 'unable to allocate \w+ buffer'
    text: Offload fewer layers with `-ngl`, or use a smaller quantisation.
  - Set a smaller context with `--ctx-size`, offload fewer layers with `-ngl`, or lower the batch size with `-ub`. Otherwise use a smaller quantisation.
projectBugIf: the same command fitted in an earlier build, or the size asked for is far below what is free
examples:
  match:
    - 'ggml_backend_cuda_buffer_type_alloc_buffer: allocating 20480.00 MiB on device 0: cudaMalloc failed: out of memory'
    - 'ggml_vulkan: Device memory allocation of size 4305588224 failed.'
    - 'ggml_backend_metal_buffer_type_alloc_buffer: error: failed to allocate buffer, size = 9000.00 MiB'
    - |
      ggml_backend_cuda_buffer_type_alloc_buffer: allocating 4096.00 MiB on device 0: cudaMalloc failed: out of memory
      llama_kv_cache_init: failed to allocate buffer for kv cache
    - 'error: Insufficient Memory (00000008:kIOGPUCommandBufferCallbackErrorOutOfMemory)'
    - |
      ggml_vulkan: Device memory allocation of size 4305588224 failed.
      ggml_vulkan: Requested buffer size exceeds device memory allocation limit: ErrorOutOfDeviceMemory
  miss:
    - 'ggml_new_tensor_impl: not enough space in the context''s memory pool (needed 200, available 100)'
