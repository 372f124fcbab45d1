version: 1
id: cuda/p2p-unsupported
kind: environment
title: these GPUs cannot access each other's memory directly
confidence: possible
proven:
  - text: 'series doesn.t support'
patterns:
  - 'peer access is not supported between these two devices'
  - 'peer mapping resources exhausted'
  - 'CUDA_ERROR_PEER_ACCESS_UNSUPPORTED'
  - 'failed to open CUDA IPC handle'
  - 'Could not enable P2P between dev'
  - 'P2P is disabled between (?:NVLINK )?connected GPUs'
  - 'series doesn.t support faster communication broadband via P2P'
supportedBy:
  - when:
      text: 'series doesn.t support'
    reason: this series of cards has no peer access
doubtedBy:
  - when:
      text: 'P2P is disabled between connected'
    reason: NCCL only notes this, and goes on through shared memory
cause:
  - when:
      text: 'IPC handle'
    text: The ranks could not share GPU memory. In separate containers, they need the same process and IPC namespaces and the same GPUs.
  - when:
      text: 'resources exhausted'
    text: A GPU can have only eight peers over PCIe, and this job has more.
  - The program tried a peer-to-peer mapping that this machine does not allow. Consumer cards, virtual machines and GPUs on different PCIe roots often lack it.
check: nvidia-smi topo -p2p r
confirmedBy: '^ ?GPU\d+\s.*\b(?:CNS|GNS|TNS|NS)\b'
refutedBy:
  output: '^ ?GPU\d+\s.*\bOK\b'
  without: '^ ?GPU\d+\s.*NS\b'
fix:
  - when:
      text: 'series doesn.t support'
    text: Set `NCCL_P2P_DISABLE=1` and `NCCL_IB_DISABLE=1`, or start with `accelerate launch`, which sets both.
  - when:
      text: 'IPC handle'
    text: Set `NCCL_P2P_DISABLE=1`. To keep peer access, start the containers with `--pid=host --ipc=host`, which weakens security.
  - when:
      text: 'custom_all_reduce'
      facts: { command: sglang }
    text: Add `--enable-p2p-check`, so that the server tests for peer access first. Or add `--disable-custom-all-reduce`.
  - when:
      text: 'custom_all_reduce'
    text: Add `--disable-custom-all-reduce`. In SGLang, `--enable-p2p-check` makes it test for peer access first.
  - when:
      text: 'NVLINK'
    text: Restart Fabric Manager, or the machine. Until then, set `NCCL_P2P_DISABLE=1`.
  - when:
      frames: 'shm\.cc'
    text: Set `NCCL_CUMEM_HOST_ENABLE=0`, or update the driver.
  - Set `NCCL_P2P_DISABLE=1`. In vLLM or SGLang, also add `--disable-custom-all-reduce`.
projectBugIf: we use peer access without first testing for it
links:
  - https://docs.nvidia.com/deeplearning/nccl/archives/nccl_2307/user-guide/docs/troubleshooting.html
examples:
  match:
    - 'RuntimeError: CUDA error: peer access is not supported between these two devices'
    - 'node1:20:41 [0] graph/paths.cc:300 NCCL WARN P2P is disabled between NVLINK connected GPUs 1 and 0.'
    - log: 'NotImplementedError: Using RTX 4000 series doesn''t support faster communication broadband via P2P or IB.'
      says: 'NCCL_IB_DISABLE'
    - log: 'Failed: Cuda error custom_all_reduce.cuh:307 ''peer access is not supported between these two devices'''
      says: --enable-p2p-check
  miss:
    - 'CUDA error: peer access has not been enabled'
  confirm: 'GPU0    X       CNS'
  refute: 'GPU0    X       OK'
