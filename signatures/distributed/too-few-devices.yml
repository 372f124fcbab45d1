version: 1
id: distributed/too-few-devices
kind: usage
title: the parallel sizes need more devices than are available
confidence: likely
proven:
  - text: 'is larger than the number of|less than max local gpu count|less than total desired'
    not: { text: 'GPUs \(?0\b' }
  - compare: tensorParallel > gpuCount
closable: true
keepOpenIf:
  - text: 'number of required \w+ exceeds'
  - frames: '[/\\]ray[/\\]'
patterns:
  - 'The number of required \w+ exceeds the total number of available'
  - '[Ww]orld.size \(\d+\) is larger than the number of available'
  - 'is larger than the number of (?:available|local) GPUs'
  - 'please set tensor_parallel_size (?:\(\d+\) )?to less than max local gpu count'
  - 'Current node has no \w+ available'
  - 'Ray does not allocate any GPUs on the driver node'
  - 'Total available GPUs \S+ is less than total desired GPUs'
supportedBy:
  - when:
      compare: tensorParallel > gpuCount
    reason: the command asks for {{tensorParallel}} GPUs, and {{gpuCount}} are listed
doubtedBy:
  - when:
      text: 'TPU'
    reason: TPU hosts are detected by our own code
  - when:
      text: 'Current node has no|on the driver node'
    reason: the cluster may have enough devices, only not on the node that runs the driver
cause: Tensor, pipeline and data parallel sizes multiply, and the product is more than the devices that this node or Ray cluster offers.
check:
  - '{{gpuStatus}}; ray status'
  - ray status
fix:
  - when:
      compare: tensorParallel > gpuCount
    text: Lower the tensor-parallel size from {{tensorParallel}} to {{gpuCount}} or less. For several nodes, wait until `ray status` lists all of them before starting the server.
  - Lower the parallel sizes, or make more devices visible. For several nodes, wait until `ray status` lists all of them before starting the server.
projectBugIf: enough idle devices are listed
examples:
  match:
    - 'ValueError: The number of required GPUs exceeds the total number of available GPUs in the cluster.'
    - 'ValueError: World size (4) is larger than the number of available GPUs (2) in this node.'
    - 'ValueError: Ray does not allocate any GPUs on the driver node.'
  miss:
    - 'ValueError: The number of images exceeds the limit'
