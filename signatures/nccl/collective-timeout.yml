version: 1
id: nccl/collective-timeout
kind: usage
title: one rank never joined a collective operation
confidence: possible
specificity: fallback
patterns:
  - 'Watchdog caught collective operation timeout'
cause:
  - when:
      text: 'SeqNum=[123],'
    text: The job hung in its very first exchange, so the ranks probably cannot reach each other, or one is still loading.
  - when:
      text: 'SeqNum=\d'
    text: Earlier exchanges worked, so one rank crashed, stalled or made a different call, and the others waited until the time limit.
  - The other ranks waited until the time limit. The missing rank may have crashed, taken a different code path or been busy loading.
fix:
  - when:
      text: 'SeqNum=[123],'
    text: On one machine, try `NCCL_P2P_DISABLE=1`. Across nodes, set `NCCL_SOCKET_IFNAME` and `NCCL_IB_HCA` to interfaces that connect them. A run with `NCCL_DEBUG=INFO` shows what was chosen. If `NCCL_P2P_DISABLE=1` helps, the lasting fix is to have ACS and the IOMMU turned off, which weakens security.
  - Find the rank that did not time out, and read its log or its stack with `py-spy dump`. Make sure that all ranks make the same calls and get the same number of batches.
projectBugIf: nccl-tests passes on these GPUs and only our code makes the collective calls
links:
  - https://docs.nvidia.com/deeplearning/nccl/archives/nccl_2307/user-guide/docs/troubleshooting.html
examples:
  match:
    - '[rank1]:[E ProcessGroupNCCL.cpp:563] [Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=7, OpType=ALLREDUCE, Timeout(ms)=600000) ran for 600089 milliseconds before timing out.'
  miss:
    - 'TimeoutError: RPC call to execute_model timed out.'
