version: 1
id: nccl/cuda-call-refused
kind: environment
title: the driver refused a call that NCCL needs to share memory between GPUs
confidence: likely
specificity: general
patterns:
  - 'Cuda failure (?:\d+ )?''(?:invalid argument|operation not supported|operation not permitted|invalid resource handle|mapping of buffer object failed)'
  - 'Cuda failure (?:\d+ )?''the operation cannot be performed in the present state'
unless:
  - text: 'when stream is capturing'
cause: 'This mostly comes from the machine''s set-up: a driver or Fabric Manager that does not match, a container or VM without peer-to-peer or NUMA support, or an NCCL built for another CUDA.'
check: nvidia-smi topo -m
fix:
  - when:
      frames: 'shm\.cc|alloc\.h'
    text: Set `NCCL_CUMEM_HOST_ENABLE=0`, or give the container `--cap-add SYS_NICE`. Then update the driver and NCCL.
  - Try `NCCL_NVLS_ENABLE=0`, `NCCL_CUMEM_ENABLE=0`, `NCCL_CUMEM_HOST_ENABLE=0` and `NCCL_P2P_DISABLE=1`, one at a time, to find the feature that fails. Then update the driver and use an NCCL built for your CUDA.
projectBugIf: '`all_reduce_perf` from nccl-tests passes in the same environment'
links:
  - https://docs.nvidia.com/deeplearning/nccl/archives/nccl_2307/user-guide/docs/troubleshooting.html
  - https://github.com/NVIDIA/nccl/blob/889806836097808572f87a2019eefd01f27aae68/docs/userguide/source/troubleshooting/runtime_and_mpi_issues.rst
examples:
  match:
    - node1:20:41 [0] transport.cc:154 NCCL WARN Cuda failure 'invalid argument'
  miss:
    - node1:20:41 [0] NCCL WARN Cuda failure 700 'an illegal memory access was encountered'
    - 'node1:20:41 [0] enqueue.cc:100 NCCL WARN Cuda failure ''operation not permitted when stream is capturing'''
