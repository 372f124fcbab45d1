version: 1
id: python/label-out-of-range
kind: usage
title: a label is outside the range of classes that the model was built for
confidence: likely
proven: true
patterns:
  - 'Assertion `(?:t|cur_target) >= 0 && (?:t|cur_target) < n_classes[`''] failed'
  - 'IndexError: Target -?\d+ is out of bounds'
  - 'Received a label value of -?\d+ which is outside the valid range of'
cause: With N classes, every label must lie between 0 and N-1. The data has another value, such as labels counted from 1, or 255 in a mask.
fix: Print the smallest and largest label. Set the number of classes to match, renumber the labels from 0, or pass the extra value as `ignore_index`.
projectBugIf: it happens with our own data and configuration
source: pytorch/pytorch, aten/src/ATen/native/LossNLL.cpp
examples:
  match:
    - 'IndexError: Target 10 is out of bounds.'
    - 'Loss.cu:250: nll_loss_forward_reduce_cuda_kernel_2d: block: [0,0,0], thread: [3,0,0] Assertion `t >= 0 && t < n_classes` failed.'
  miss:
    - 'IndexError: index 10 is out of bounds for dimension 0 with size 10'
