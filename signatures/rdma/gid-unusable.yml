version: 1
id: rdma/gid-unusable
kind: environment
title: the RDMA card was found, but has no usable address at the chosen GID index
confidence: likely
proven:
  - text: 'GID is NULL|No suitable GID'
  - nearby: 'User-specified GID index|GID is NULL|No suitable GID'
patterns:
  - 'Failed to open device (?P<device>\w+) on port .{0,4} with GID'
  - 'GID is NULL, please check your GID index'
  - 'No suitable GID found on (?P<device>\w+)'
  - 'Failed to query GID \d+ on (?P<device>\w+)|Call to ibv_query_gid failed'
unless:
  - text: 'Failed to open device'
    nearby: 'not active|No matched device|DMA BUF|ibv_(?:open_device|get_device_list)'
supportedBy:
  - when:
      nearby: 'User-specified GID index|GID is NULL|No suitable GID'
    reason: the log shows that the GID entry is empty or has no network interface
cause:
  - The entry chosen from the GID table of `{{device}}` is empty, or belongs to no network interface that this process can see.
  - The entry chosen from the card's GID table is empty, or belongs to no network interface that this process can see.
check:
  - ibv_devinfo -v -d {{device}} | grep 'GID\[' || echo no-gid
  - ibv_devinfo -v | grep -E 'hca_id|GID\['
confirmedBy:
  output: '^no-gid$'
  without: 'not found'
fix:
  - when:
      text: 'ibv_query_gid'
    text: Unset `NCCL_IB_GID_INDEX`, or set it to the RoCE v2 entry that holds the card's IP address.
  - Set `MC_GID_INDEX` to the RoCE v2 entry that holds the card's IP address (often 3), or unset it to let the engine choose. If there is no such entry, give the card's interface an address, and run containers on the host's network.
projectBugIf: the card has a valid entry, such as an IPv6 one, and no index was set
source: kvcache-ai/Mooncake, mooncake-transfer-engine/src/transport/rdma_transport/rdma_context.cpp
examples:
  match:
    - log: |
        W0101 10:00:00.000000 7 rdma_context.cpp:588] User-specified GID index 1 on mlx5_0/ has no associated network device
        E0101 10:00:00.000000 7 rdma_context.cpp:81] Failed to open device mlx5_0 on port 1 with GID 1
      says: MC_GID_INDEX
      suggestClose: false
    - 'E0101 10:00:00.000000 7 rdma_context.cpp:600] GID is NULL, please check your GID index by specifying MC_GID_INDEX'
  miss:
    - |
      W0101 10:00:00.000000 7 rdma_context.cpp:560] Device mlx5_0 port not active
      E0101 10:00:00.000000 7 rdma_context.cpp:81] Failed to open device mlx5_0 on port 1 with GID 1
  confirm: no-gid
