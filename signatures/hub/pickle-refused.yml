version: 1
id: hub/pickle-refused
kind: usage
title: PyTorch refused to unpickle the checkpoint
confidence: possible
patterns:
  - 'Weights only load failed'
cause: For safety, current PyTorch and Transformers load only plain tensors from pickled checkpoints. This file holds other objects, or is not a checkpoint at all.
check: python -c "import torch; print(torch.__version__)"
fix: Use the model's safetensors files if it has them. For a file that you trust, allow the named classes with `torch.serialization.add_safe_globals`.
projectBugIf: the checkpoint is one that we publish or write
source: pytorch/pytorch, torch/serialization.py
examples:
  match:
    - '_pickle.UnpicklingError: Weights only load failed. This file can still be loaded'
  miss:
    - '_pickle.PicklingError: Can''t pickle local object'
