version: 1
id: cuda/p2p-unsupported
kind: environment
title: these GPUs cannot access each other's memory directly
confidence: possible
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
      text: 'between NVLINK connected GPUs'
    reason: the driver refuses peer access over a link that should carry it
  - when:
      text: 'series doesn.t support'
    reason: this series of cards has no peer access
cause: The program tried a peer-to-peer mapping that this machine does not allow. Consumer cards, virtual machines and GPUs on different PCIe roots often lack it.
check: nvidia-smi topo -p2p r
fix:
  - when:
      text: 'series doesn.t support'
    text: Set `NCCL_P2P_DISABLE=1` and `NCCL_IB_DISABLE=1`, or start with `accelerate launch`, which sets both.
  - Set `NCCL_P2P_DISABLE=1`, and in vLLM or SGLang add `--disable-custom-all-reduce`. If NCCL fails in `shm.cc`, set `NCCL_CUMEM_HOST_ENABLE=0` or update the driver.
projectBugIf: we use peer access without first testing for it
links:
  - https://docs.nvidia.com/deeplearning/nccl/archives/nccl_2307/user-guide/docs/troubleshooting.html
  - https://github.com/vllm-project/vllm/blob/main/docs/usage/troubleshooting.md
examples:
  match:
    - 'RuntimeError: CUDA error: peer access is not supported between these two devices'
    - 'node1:20:41 [0] graph/paths.cc:300 NCCL WARN P2P is disabled between NVLINK connected GPUs 1 and 0.'
    - log: 'NotImplementedError: Using RTX 4000 series doesn''t support faster communication broadband via P2P or IB.'
      says: 'NCCL_IB_DISABLE'
  miss:
    - 'CUDA error: peer access has not been enabled'
