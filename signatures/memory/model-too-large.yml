version: 1
id: memory/model-too-large
kind: usage
title: the model does not fit in this machine's free memory
confidence: likely
proven: true
patterns:
  - 'model requires more system memory \((?P<needed>[\d.]+) GiB\) than is available \((?P<free>[\d.]+) GiB\)'
  - 'model requires more system memory (?:\(|than is currently available unable)'
  - 'Some modules are dispatched on the CPU or the disk'
  - 'You are trying to offload the whole model to the disk'
cause:
  - With its context, the model needs {{needed}} GiB, and {{free}} GiB are free.
  - when:
      text: 'Some modules'
    text: The quantised model does not fit on the GPU, and its layers cannot simply run on the CPU.
  - The model and its context need more memory than is free.
fix:
  - when:
      text: 'system memory'
    text: Use a smaller model or quantisation, or lower `num_ctx`. Close other programs, and under Docker or WSL raise the memory limit.
  - Use a smaller model or a lower precision, or more GPUs. Free the GPU first, and in a notebook restart the kernel.
projectBugIf: the machine has far more free memory than the message says
source: Ollama 0.24, the ollama program
examples:
  match:
    - log: 'Error: model requires more system memory (9.1 GiB) than is available (4.2 GiB)'
      says: needs 9.1 GiB
    - 'ValueError: Some modules are dispatched on the CPU or the disk. Make sure you have enough GPU RAM to fit the quantized model.'
  miss:
    - 'model requires more system memory than is currently available, evicting a model to make space'
