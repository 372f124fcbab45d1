version: 1
id: nccl/mixed-network-cards
kind: environment
title: the ranks use different kinds or numbers of network cards
confidence: likely
proven:
  - text: 'connect incompatible devices|incompatible with the local'
closable: true
keepOpenIf:
  - text: 'Attempted to merge|Detected mixed'
patterns:
  - 'NET/IB ?: (?:Attempted to (?:connect|merge) incompatible devices|Remote \w+ device is incompatible with the local)'
  - 'Detected mixed local (?:Coll)?Net device counts across ranks .{0,30}Set NCCL_'
cause: NCCL takes every RDMA card that it sees. An InfiniBand port cannot talk to a RoCE port, and all ranks need the same set of cards.
check: ibstat | grep -E "^CA|State|Link layer"
fix: List cards of one link type in `NCCL_IB_HCA`, the same number on every node. Leave out storage and management cards.
projectBugIf: every node lists the same active cards, all of one type
links:
  - https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/troubleshooting/networking_troubleshooting.html
source: NCCL 2.32, libnccl.so
examples:
  match:
    - 'node1:20:41 [0] transport/net_ib.cc:1290 NCCL WARN NET/IB : Remote RoCE device is incompatible with the local [0]mlx5_0:1/IB. Try selecting NICs of only one link type using NCCL_IB_HCA'
    - 'node1:20:41 [0] transport/net_ib.cc:560 NCCL WARN NET/IB : Attempted to merge incompatible devices: [0]mlx5_0:1/IB and [1]mlx5_1:1/RoCE.'
  miss:
    - 'node1:20:41 [0] NCCL INFO NET/IB : Using [0]mlx5_0:1/IB [1]mlx5_1:1/RoCE'
