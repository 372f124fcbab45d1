version: 1
id: serving/parallel-size
kind: usage
title: the model cannot be split evenly at this parallel size
confidence: likely
closable: true
keepOpenIf:
  - text: 'is not (?:divisible|aligned)|assert |multiple of|number of (?:experts|nodes)|(?:tp|dp|ep|pp|world).size|\b(?:tp|dp|ep|pp)\b'
proven:
  - { text: 'attention heads \(\d' }
  - { text: 'AssertionError: \d+ is not divisible', facts: { tensorParallel: '^(?:[2-9]|\d\d)' } }
patterns:
  - 'attention heads \((?P<heads>\d+)\) must be divisible by tensor parallel size(?: \((?P<size>\d+)\))?'
  - 'must be divisible by (?:the )?tensor.parallel.size'
  - 'AssertionError: (?P<whole>\d+) is not divisible by (?P<size>\d+)'
  - 'is not divisible by weight quantization block_[nk]'
  - '(?:input|output)_size_per_partition = \d+ is not divisible by'
  - 'The (?:input|output) size is not aligned with the quantized weight shape'
  - 'Tensor parallel size \d+ is greater than the number of experts'
  - 'tp_size must be divisible by number of nodes'
  - 'is not divisible by (?:the )?(?:tensor.parallel|tp_size|ep_size|min_thread_[nk])'
  - 'assert \S*tp_size % \S*heads == 0'
  - '(?:AssertionError|ValueError|Value error)[:,] .*(?:must|should) be (?:evenly )?(?:divisible by|a multiple of) .{0,30}(?:\b(?:tp|dp|ep|pp)(?:_size|\b)|world.size|parallel)'
  - 'assert \S+ % \S*(?:tp|dp|ep|pp|world)_size\S* == 0'
  - 'num_\w*heads\S* \(?(?P<heads>\d+)\)? (?:must|should) be (?:divisible by|a multiple of) (?:tensor_model_parallel_size|tp_size|sequence parallel size) \(?(?P<size>\d+)'
supportedBy:
  - when: { text: 'attention heads \(\d' }
    reason: the model fixes the number of heads, and the command chose the size
doubtedBy:
  - when: { text: 'min_thread_[nk]' }
    reason: only this kernel needs that size, and another could have been chosen
  - when: { text: 'AssertionError: \d+ is not divisible', not: [{ frames: 'distributed|parallel|layers[/\\]' }, { facts: { tensorParallel: '.' } }], frames: '.' }
    reason: nothing shows that the number was being split between GPUs
  - when: { facts: { tensorParallel: '^1$' }, text: 'block_[nk]|quantized weight shape|_per_partition' }
    reason: the model runs on one GPU, so nothing is being split
  - when: { text: 'block_[nk]|quantized weight shape|_per_partition', facts: { command: 'launch_server|serve\b|api_server' }, not: [{ facts: { tensorParallel: '.' } }, { facts: { command: '-tp|tensor.parallel|--config' } }] }
    reason: the command asks for no tensor parallelism
derive:
  fitting: { divisorOf: heads, atMost: size }
  fittingCommand: { divisorOf: heads, atMost: tensorParallel }
  dividing: { divisorOf: whole, atMost: size }
cause:
  - Each GPU gets a whole number of the model's {{heads}} attention heads, and this parallel size does not divide them.
  - when: { text: 'block_[nk]|quantized weight shape' }
    text: The weights are quantised in blocks, and at this parallel size a GPU's share of a layer is not a whole number of blocks.
  - Attention heads, vocabulary and quantisation blocks are shared out between the GPUs, so each must divide by the tensor parallel size. One of them does not.
check:
  - when: { facts: { model: '^[/.]' } }
    text: grep -E 'heads|intermediate_size|vocab_size' {{model}}/config.json
  - grep -E 'heads|intermediate_size|vocab_size' MODEL_PATH/config.json
confirmedBy:
  - '"num_attention_heads": {{heads}}\b'
  - '_heads": {{whole}}\b'
refutedBy:
  - output: '"num_attention_heads": \d'
    without: '_heads": {{heads}}\b'
    when: { text: 'attention heads \(\d' }
fix:
  - >-
    Use `--tensor-parallel-size {{fitting}}`, the largest that divides {{heads}}. The key-value heads must split evenly
    too, so if that is refused, go down to a power of two that divides {{heads}}. Other GPUs can serve as pipeline or
    data parallel ranks.
  - >-
    Use `--tensor-parallel-size {{fittingCommand}}`, the largest that divides {{heads}}. The key-value heads must split
    evenly too, so if that is refused, go down to a power of two that divides {{heads}}.
  - Use a power of two that divides {{whole}} as the tensor parallel size, since the model's other dimensions must split evenly too. It can be {{dividing}} at most.
  - when: { text: 'block_[nk]|quantized weight shape' }
    text: Halve the tensor parallel size. For a mixture-of-experts model, you can instead keep each expert whole, with `--ep-size` in SGLang or `--enable-expert-parallel` in vLLM.
  - Use a tensor parallel size that divides them, usually a smaller power of two. Put the remaining GPUs to work with pipeline, data or expert parallelism.
projectBugIf: our documentation recommends this size for this model, or it fails on one GPU
examples:
  match:
    - log: 'ValueError: Total number of attention heads (28) must be divisible by tensor parallel size (8).'
      says: '`--tensor-parallel-size 7`'
      verdict: usage
    - log: |
        vllm serve acme/tiny --tensor-parallel-size 6
        ValueError: Total number of attention heads (32) must be divisible by tensor parallel size
      says: '`--tensor-parallel-size 4`'
    - log: 'AssertionError: 12 is not divisible by 8'
      says: 6 at most
    - 'ValueError: Weight output_partition_size = 192 is not divisible by weight quantization block_n = 128.'
    - 'AssertionError: num_experts (60) must be divisible by ep_size (8)'
    - 'ValueError: Weight input_size_per_partition = 7392 is not divisible by min_thread_k = 128.'
  miss:
    - 'RuntimeError: prob_m = 100 is not divisible by thread_m = 64'
  confirm: '  "num_attention_heads": 28,'
  refute: '  "num_attention_heads": 32,'
