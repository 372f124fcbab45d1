version: 1
id: rdma/completion-error
kind: environment
title: RDMA traffic between the nodes is failing
confidence: likely
proven:
  - text: 'Got completion .*(?:(?:error |status=)(?:4|11)\b|LOC_PROT|REM_OP_ERR)'
closable: true
keepOpenIf:
  - text: 'transport retry counter exceeded'
  - text: '(?:error |status=)(?:5|13)\b|WR_FLUSH|RNR_RETRY'
patterns:
  - 'Got completion (?:from peer \S+ )?with (?:error|status)'
  - 'transport retry counter exceeded'
  - 'NET/OFI .*completed with error'
  - 'IBV_WC_(?:RETRY_EXC|LOC_PROT|REM_ACCESS)_ERR'
  - 'NET/IB: Got CQE with error'
supportedBy:
  - when:
      text: '(?:error |status=)(?:4|11)\b|LOC_PROT|REM_OP_ERR'
    reason: the card was refused access to memory that it had registered, which the PCIe set-up decides
doubtedBy:
  - when:
      text: 'transport retry counter exceeded'
    reason: a peer that has crashed gives the same error
  - when:
      text: '(?:error |status=)(?:1|9|10)\b|REM_ACCESS|REM_INV_REQ|LOC_LEN'
    reason: the card rejected the request itself, which a wrong address or length also causes
cause:
  - when:
      text: '(?:error |status=)(?:4|11)\b|LOC_PROT|REM_OP_ERR'
    text: The network card was refused access to memory. With GPUDirect RDMA, that usually means PCIe ACS or the IOMMU is redirecting its traffic.
  - when:
      text: '(?:error |status=)12\b|retry counter|RETRY_EXC'
    text: The network card's packets went unanswered. The two cards may be on networks that do not connect, or use the wrong GID or flow control, or the peer has died.
  - The network card reported a failed transfer. This normally lies in the fabric's configuration, or in a peer that has died.
check:
  - when:
      text: '(?:error |status=)(?:4|11)\b|LOC_PROT|REM_OP_ERR'
    text: sudo lspci -vvv | grep ACSCtl | sort | uniq -c
  - ib_write_bw -d DEVICE PEER
confirmedBy: 'ACSCtl:.*SrcValid\+|Failed status 12|Failed to modify QP \d+ to RTR'
refutedBy: '^\s*65536\s+\d+\s+[\d.]+\s+[\d.]+\s+[\d.]+$'
fix:
  - when:
      text: '(?:error |status=)(?:4|11)\b|LOC_PROT|REM_OP_ERR'
    text: Setting `NCCL_NET_GDR_LEVEL=0` confirms the cause and works around it, at lower speed. For full speed, have ACS turned off on the PCIe switches, and the IOMMU off or in pass-through, which weakens security.
  - when:
      text: 'NET/OFI'
    text: Check that the firewall or security group allows all traffic between the nodes in both directions, and test the provider with `fi_pingpong`.
  - when:
      text: 'Got completion|Got CQE'
    text: List only cards that reach each other in `NCCL_IB_HCA`. On RoCE, use the same MTU everywhere, and before NCCL 2.21 set `NCCL_IB_GID_INDEX=3` (the v2 entry). If it fails only under load, raise `NCCL_IB_TIMEOUT` and check flow control.
  - Test each pair of cards with `ib_write_bw`, and list only those that connect. On RoCE, check the GID index, MTU and flow control.
projectBugIf: that test passes with GPU memory and the peer was still running
links:
  - https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/troubleshooting/networking_troubleshooting.html
examples:
  match:
    - log: 'node1:20:41 [0] transport/net_ib.cc:818 NCCL WARN NET/IB : Got completion with error 4, opcode 0, len 32000, vendor err 81'
      says: ACS
    - log: 'node1:20:41 [0] NCCL WARN NET/IB : Got completion from peer 192.0.2.7<35146> with error 12, opcode 0, len 0, vendor err 129 (Recv)'
      says: unanswered
    - 'node1:20:41 [0] transport/net_ib/p2p.cc:700 NCCL WARN NET/IB: Got CQE with error (devIndex=0, req=0x7f00, comm=0x7f10 (send), wr_id=1, qp_num=300)'
    - log: 'node1:20:41 [0] NCCL WARN NET/IB: Got completion from peer 192.0.2.7<35146> with status=IBV_WC_LOC_PROT_ERR(4) opcode=0'
      says: 'ACS'
    - 'node1:20:41 [0] NCCL WARN NET/IB: Got completion from peer 192.0.2.7<35146> with status=IBV_WC_REM_ACCESS_ERR(10) opcode=0'
  miss:
    - INFO Got completion for request 12
  confirm: '     12 ACSCtl: SrcValid+ TransBlk- ReqRedir+ CmpltRedir+'
  refute: ' 65536      5000             11500.20            11498.71            0.183979'
