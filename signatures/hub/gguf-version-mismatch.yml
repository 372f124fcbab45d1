version: 1
id: hub/gguf-version-mismatch
kind: environment
title: the model file and this build come from different versions
confidence: possible
specificity: general
proven:
  - { text: 'unknown pre-tokenizer type|unrecognized tensor type' }
patterns:
  - 'unknown model architecture: ''(?P<architecture>[\w.-]+)?'
  - 'unknown pre-tokenizer type: '''
  - 'unrecognized tensor type \d+'
  - '(?:tensor ''[^'']+'' (?:of type \d+ )?has invalid ggml type|REMOVED, use Q4_0)'
  - 'wrong number of tensors; expected \d+, got \d+'
  - 'error loading model.{0,80}(?:missing tensor ''|key not found in model|is missing from model)'
  - 'tensor ''[^'']+'' has wrong shape; expected'
  - '(?:unknown|unsupported) projector type'
  - 'cannot find tokenizer (?:merges|vocab|scores) in model file|unsupported model architecture: ''|This GGUF does not support multimodal|key \S+ has wrong (?:type|array length)'
  - 'this GGUF file is version \d+ but this software only supports|has invalid ggml type \d|GGUF model with architecture \w+ is not supported yet'
supportedBy:
  - when:
      text: 'unrecognized tensor type|invalid ggml type|REMOVED'
    reason: the file uses a quantisation type that this build does not have
  - when:
      text: 'architecture: ''(?:flux|sd1|sd3|sdxl|wan|ltxv|hyvid|qwen_image|lumina2)'''
    reason: the file holds an image or video model, which needs a different program
  - when:
      text: 'unknown model architecture|wrong number of tensors|missing tensor|has wrong|key not found'
      facts:
        command: 'blobs[/\\]sha256'
    reason: the file comes from Ollama, whose own formats differ
cause:
  - when: { not: { text: '''(?:flux|sd1|sd3|sdxl|wan|ltxv|hyvid|qwen_image|lumina2)''' } }
    text: This build does not know the architecture `{{architecture}}`. It is older than the model, or the file was made for a fork.
  - The file uses an architecture, tensor layout or quantisation type that this build does not expect. Usually the build is older than the model, or the file was converted by a fork or a much older version.
fix:
  - when:
      text: 'architecture: ''(?:flux|sd1|sd3|sdxl|wan|ltxv|hyvid|qwen_image|lumina2)'''
    text: Run this file with a program for diffusion models.
  - when:
      facts:
        command: 'blobs[/\\]sha256'
    text: Download a GGUF that was converted for llama.cpp, in place of the one in Ollama's store.
  - Update to the latest build, including any bindings that bundle it. If the file is old, download a recent conversion or convert it again.
projectBugIf: the latest build rejects a file made by its own converter
source: llama.cpp b9222, the messages of libllama
examples:
  match:
    - 'llama_model_load: error loading model: error loading model architecture: unknown model architecture: ''newnet'''
    - 'llama_model_load: error loading model: done_getting_tensors: wrong number of tensors; expected 292, got 291'
    - 'llama_model_load: error loading model: error loading model vocabulary: cannot find tokenizer merges in model file'
    - log: 'llama_model_load: error loading model: error loading model architecture: unknown model architecture: ''flux'''
      says: 'diffusion'
    - log: |
        ./llama-cli -m /data/ollama/blobs/sha256-0a1b
        llama_model_load: error loading model: missing tensor 'output.weight'
      says: 'Ollama'
  miss:
    - 'llama_model_load: error loading model: vk::Device::createComputePipeline: ErrorUnknown'
