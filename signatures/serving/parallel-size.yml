version: 1
id: serving/parallel-size
kind: usage
title: the model cannot be split evenly at this parallel size
confidence: likely
closable: true
keepOpenIf:
  - text: 'is not (?:divisible|aligned)|assert |multiple of|number of (?:experts|nodes)|(?:tp|dp|ep|pp|world).size|\b(?:tp|dp|ep|pp)\b'
patterns:
  - 'must be divisible by (?:the )?tensor.parallel.size'
  - 'AssertionError: \d+ is not divisible by \d+'
  - 'is not divisible by weight quantization block_[nk]'
  - '(?:input|output)_size_per_partition = \d+ is not divisible by'
  - 'The (?:input|output) size is not aligned with the quantized weight shape'
  - 'Tensor parallel size \d+ is greater than the number of experts'
  - 'tp_size must be divisible by number of nodes'
  - 'is not divisible by (?:the )?(?:tensor.parallel|tp_size|ep_size|min_thread_[nk])'
  - 'assert \S*tp_size % \S*heads == 0'
  - '(?:AssertionError|ValueError|Value error)[:,] .*(?:must|should) be (?:evenly )?(?:divisible by|a multiple of) .{0,30}(?:\b(?:tp|dp|ep|pp)(?:_size|\b)|world.size|parallel)'
  - 'assert \S+ % \S*(?:tp|dp|ep|pp|world)_size\S* == 0'
doubtedBy:
  - when:
      text: 'AssertionError: \d+ is not divisible'
    reason: a bare assertion stopped the program, perhaps in a part of the model that need not be split
  - when:
      text: 'min_thread_[nk]'
    reason: only this kernel needs that size, and another could have been chosen
cause: Attention heads, vocabulary and quantisation blocks are shared out between the GPUs, so each must divide by the tensor parallel size. One of them does not.
check: grep -E 'heads|intermediate_size|vocab_size|group_size' MODEL_PATH/config.json
fix: Use a tensor parallel size that divides them, usually a smaller power of two. Put the remaining GPUs to work with pipeline, data or expert parallelism.
projectBugIf: our documentation recommends this size for this model, or it fails on one GPU
examples:
  match:
    - 'ValueError: Total number of attention heads (28) must be divisible by tensor parallel size (8).'
    - 'ValueError: Weight output_partition_size = 192 is not divisible by weight quantization block_n = 128.'
    - 'AssertionError: num_experts (60) must be divisible by ep_size (8)'
    - 'ValueError: Weight input_size_per_partition = 7392 is not divisible by min_thread_k = 128.'
  miss:
    - 'RuntimeError: prob_m = 100 is not divisible by thread_m = 64'
