version: 1
id: python/torch-companions-mismatch
kind: environment
title: torchvision, torchaudio or Triton does not match the installed PyTorch
confidence: likely
proven: true
patterns:
  - 'operator torchvision::\w+ does not exist'
  - 'PyTorch and (?:torchvision|TorchAudio) (?:were compiled with|has) different CUDA'
  - 'partially initialized module ''torchvision'' has no attribute ''extension'''
  - 'cannot import name ''(?:triton_key|AttrsDescriptor|get_cuda_stream)'' from ''triton'
  - 'Could not find the operator torchvision::'
  - 'module ''torch\.library'' has no attribute ''register_fake'''
cause: >-
  Each release of these packages works with one PyTorch release and CUDA variant. One of them was upgraded alone, or
  came from a different index.
check: python -m pip check
confirmedBy: 'but you have (?:torch|torchvision|torchaudio|triton) \d'
fix: >-
  Uninstall `torch`, `torchvision`, `torchaudio` and `triton`, then install the ones you need together, in one
  command and from one index.
projectBugIf: our own requirements produce this combination
examples:
  match:
    - 'RuntimeError: operator torchvision::nms does not exist'
    - "ImportError: cannot import name 'triton_key' from 'triton.compiler.compiler'"
    - 'AttributeError: module ''torch.library'' has no attribute ''register_fake'''
  miss:
    - torchvision==0.19.0
  confirm: torchvision 0.19.0 has requirement torch==2.4.0, but you have torch 2.6.0.
