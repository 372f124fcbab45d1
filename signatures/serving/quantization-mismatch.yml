version: 1
id: serving/quantization-mismatch
kind: usage
title: the quantisation or data type option does not fit this checkpoint
confidence: possible
proven:
  - { text: 'Cannot find the config file for (?:awq|gptq)|requires (?:flash_attn|Flash Attention)|is not supported for quantization method' }
patterns:
  - 'Quantization method specified in the model config \(\S+\) does not match'
  - 'Cannot find the config file for (?:awq|gptq|squeezellm|bitsandbytes|modelopt|marlin|\w+_marlin)'
  - 'is not supported for quantization method'
  - 'quantization is currently not supported in'
  - 'BitsAndBytes (?:load format and QLoRA adapter only support|quantization and QLoRA adapter only support)'
  - 'V cache quantization requires flash_attn'
  - 'quantized V cache was requested, but this requires Flash Attention|does not support float16\. Reason'
supportedBy:
  - when:
      text: 'Cannot find the config file for (?:awq|gptq)|requires (?:flash_attn|Flash Attention)|is not supported for quantization method'
    reason: the message names the option that conflicts
cause: These options describe how the checkpoint is stored; most cannot convert it. Each method also works only with certain data types and hardware.
check: grep -A10 quantization_config MODEL_PATH/config.json
fix:
  - when:
      text: 'flash_attn|Flash Attention'
    text: Turn on flash attention with `-fa on` (`-fa` in older builds), or leave the V cache type at `f16`.
  - Leave out `--quantization` so that it is detected, use a checkpoint that is already in the format you want, and pick a `--dtype` that the method supports.
projectBugIf: you passed no such option
source: llama.cpp b9222, the messages of libllama
examples:
  match:
    - 'ValueError: Cannot find the config file for awq'
    - 'ValueError: torch.bfloat16 is not supported for quantization method gptq. Supported dtypes: [torch.float16]'
    - 'llama_init_from_model: failed to initialize the context: quantized V cache was requested, but this requires Flash Attention'
  miss:
    - INFO quantization=awq, dtype=float16
