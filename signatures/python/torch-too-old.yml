version: 1
id: python/torch-too-old
kind: environment
title: the installed PyTorch is older than the code needs
confidence: likely
proven: true
patterns:
  - 'module ''torch'' has no attribute ''(?P<name>float8_e4m3fn|float8_e5m2|compiler?|uint(?:16|32|64)|get_default_device|inference_mode)'''
  - 'module ''torch\.(?:nn|nn\.functional|library|serialization|amp|utils\._pytree)'' has no attribute ''(?P<name>RMSNorm|scaled_dot_product_attention|custom_op|add_safe_globals|GradScaler|register_pytree_node)'''
  - 'we now require users to upgrade torch to at least v(?P<needed>\d+\.\d+)'
cause:
  - '`transformers` loads pickled checkpoints only with PyTorch {{needed}} or later.'
  - '`{{name}}` arrived in a later PyTorch than the one installed.'
check: python -c "import torch; print(torch.__version__)"
fix: >-
  Upgrade `torch`, together with any `torchvision` and `torchaudio`. If the project pins this PyTorch, install an older
  release of the package in the last frame instead.
projectBugIf: a clean install by our instructions picks these same versions
source: https://github.com/kijai/ComfyUI-CogVideoXWrapper/issues/12
examples:
  match:
    - log: 'AttributeError: module ''torch'' has no attribute ''float8_e4m3fn'''
      says: '`float8_e4m3fn` arrived'
    - 'AttributeError: module ''torch.library'' has no attribute ''custom_op'''
    - log: 'ValueError: Due to a serious vulnerability issue in `torch.load`, even with `weights_only=True`, we now require users to upgrade torch to at least v2.6 in order to use the function.'
      says: 'PyTorch 2.6'
  miss:
    - 'AttributeError: module ''torch'' has no attribute ''npu'''
