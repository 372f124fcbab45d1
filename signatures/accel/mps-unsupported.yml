version: 1
id: accel/mps-unsupported
kind: usage
title: PyTorch's Apple GPU back end lacks this operation or data type
confidence: possible
proven:
  - text: 'convert Float8'
patterns:
  - 'is not currently (?:implemented for|supported on) the MPS (?:device|backend)'
  - 'BFloat16 is not supported on MPS'
  - 'the MPS framework doesn.t support float64'
  - 'to the MPS backend but it does not have support for that dtype'
supportedBy:
  - when:
      text: 'convert Float8'
    reason: the number format comes with the model file or an option that you chose
cause:
  - when:
      text: 'convert Float8'
    text: The weights are in an FP8 format, which Apple GPUs do not have.
  - The MPS back end covers only part of PyTorch, and how much depends on the torch and macOS versions.
check: sw_vers; python -c "import torch; print(torch.__version__)"
fix:
  - when:
      text: 'convert Float8'
    text: Use the float16, bfloat16 or GGUF version of the model, and turn off any FP8 option.
  - when:
      text: 'not currently'
    text: Set `PYTORCH_ENABLE_MPS_FALLBACK=1`, which runs missing operators on the CPU. A newer torch may have this one.
  - when:
      text: 'BFloat16'
    text: Upgrade to torch 2.3 and macOS 14 or later, or use float16.
  - Use float16 or float32 weights and inputs, since Apple GPUs have neither float8 nor float64.
projectBugIf: we list Apple GPUs as supported
source: PyTorch 2.14, torch/testing/_internal/common_modules.py
examples:
  match:
    - 'NotImplementedError: The operator ''aten::foo'' is not currently implemented for the MPS device.'
    - log: 'TypeError: Trying to convert Float8_e4m3fn to the MPS backend but it does not have support for that dtype.'
      says: 'turn off any FP8 option'
  miss:
    - 'RuntimeError: MPS backend out of memory'
