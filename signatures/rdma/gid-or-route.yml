version: 1
id: rdma/gid-or-route
kind: environment
title: the RDMA cards cannot address each other with the chosen GID
confidence: possible
patterns:
  - 'GID is NULL, please check your GID index'
  - 'No suitable GID found on'
  - 'Failed to modify QP to RTR'
  - 'Call to ibv_modify_qp failed'
  - 'read failed in ncclIbRoceGetVersionNum'
  - 'Worker: Cannot make connection for endpoint|Failed to exchange handshake description|ibv_create_ah.{0,80}failed|Call to ibv_query_gid failed'
supportedBy:
  - when:
      text: 'GID is NULL|Network is unreachable|Connection timed out|No such device|No data available'
    reason: the card has no address or route for that GID
cause: To connect, each card needs a valid address (GID) with a route to its peer. The chosen entry may be empty or link-local, or belong to another network namespace, or the two cards may be on separate networks.
check: ibv_devinfo -v | grep -E 'hca_id|GID|active_mtu'
fix: Pick the RoCE v2 entry that holds the card's IP address, with `NCCL_IB_GID_INDEX` or `MC_GID_INDEX`; NCCL 2.21 and later pick it themselves, so unset the variable there. List only cards that reach each other, and use one MTU on both sides.
projectBugIf: '`ib_write_bw` works between the same cards, and the GID was chosen automatically'
links:
  - https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/troubleshooting/networking_troubleshooting.html
examples:
  match:
    - 'E0101 10:00:00.000000 41 rdma_endpoint.cpp:370] Failed to modify QP to RTR, check mtu, gid, peer lid, peer qp num: Connection timed out [110]'
    - node1:20:41 [0] NCCL WARN Call to ibv_modify_qp failed with error Network is unreachable
    - 'E0101 10:00:00.000000 100 worker_pool.cpp:240] Worker: Cannot make connection for endpoint: 10.0.0.2:15347@mlx5_4'
  miss:
    - 'I0101 10:00:00.000000 41 rdma_context.cpp:491] Find best gid index: 3 on mlx5_0/'
