version: 1
id: python/module-attribute-missing
kind: environment
title: the installed version of a package lacks something that the code uses
confidence: possible
specificity: general
patterns:
  - 'AttributeError: module ''(?P<module>\w+)[\w.]*'' has no attribute ''(?P<name>\w+)'''
  - '`(?P<module>np)\.(?P<name>\w+)` was removed in the NumPy'
  - 'You tried to access (?P<module>openai)\.(?P<name>\w+), but this is no longer supported'
supportedBy:
  - when:
      text: 'module ''(?:flashinfer|deep_gemm|flash_mla|aiter)[.'']'
    reason: this kernel library is installed on its own, and often falls behind the server
  - when:
      text: 'module ''torch[.'']'
      frames: '[/\\](?:sglang|vllm)[/\\]'
      facts:
        gpu: 'NVIDIA'
    reason: on NVIDIA GPUs the server requires one exact PyTorch, which has this name
doubtedBy:
  - when:
      text: 'module ''torch[\w.]*'' has no attribute ''_?(?:xpu|npu|hpu|musa|mlu|mps)'
    reason: the name belongs to another kind of device, so the code should have checked first
subject: module
cause:
  - >-
    `{{module}}` has no `{{name}}` here. It is probably older or newer than the calling code expects, or a file of
    yours with the same name hides it.
  - The installed package is probably older or newer than the calling code expects.
check: python -m pip check
fix: >-
  Install the version that the calling project requires, ideally in a fresh environment, and make sure that no file
  or folder beside your script has the package's name.
projectBugIf: a clean install by our instructions picks this same version
examples:
  match:
    - log: "AttributeError: module 'torch' has no attribute 'float8_e4m3fn'"
      says: float8_e4m3fn
    - 'AttributeError: module ''deep_gemm'' has no attribute ''fp8_gemm_nt'''
    - 'AttributeError: module ''torch'' has no attribute ''npu'''
    - |
      GPU 0: NVIDIA A100-SXM4-80GB
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/vllm/utils.py", line 40, in <module>
          run()
      AttributeError: module 'torch.library' has no attribute 'custom_op'
  miss:
    - "AttributeError: 'NoneType' object has no attribute 'shape'"
