version: 1
id: hub/quantize-input
kind: usage
title: this file cannot be quantised as asked
confidence: likely
closable: true
keepOpenIf:
  - text: 'unsupported for integer|cannot dequantize'
proven:
  - { text: 'requantizing from|without an importance matrix|requires an imatrix' }
patterns:
  - 'requantizing from type \w+ is disabled'
  - 'Missing importance matrix for tensor'
  - 'Please do not use IQ1_S, .* without an importance matrix'
  - 'this quantization requires an imatrix|unsupported for integer quantization|cannot dequantize/convert tensor type'
doubtedBy:
  - when:
      text: 'Missing importance matrix for tensor'
    reason: a matrix was given but lacks this tensor, which our own tool may have skipped
cause:
  - when:
      text: 'requantizing|unsupported for integer|cannot dequantize'
    text: The input is already quantised, and quantising it again loses much more quality.
  - The smallest quantisation types need an importance matrix that covers every tensor.
fix:
  - when:
      text: 'requantizing|unsupported for integer|cannot dequantize'
    text: Start from the F16 or BF16 GGUF. For most types, `--allow-requantize` accepts the loss instead.
  - Make one with `llama-imatrix` and pass it with `--imatrix`, or choose a larger type.
projectBugIf: the input is unquantised and you passed a complete matrix
source: llama.cpp b9222, the messages of libllama
examples:
  match:
    - 'llama_model_quantize: failed to quantize: requantizing from type q8_0 is disabled'
    - 'llama_model_quantize: failed to quantize: type q4_0 unsupported for integer quantization: no dequantization available'
    - 'llama_model_quantize: failed to quantize: Missing importance matrix for tensor blk.0.ffn_up.weight in a very low-bit quantization'
  miss:
    - 'llama_model_quantize: failed to quantize: basic_ios::clear: iostream error'
