version: 1
id: nccl/sharp-manager
kind: environment
title: SHARP's aggregation manager is not running beside the subnet manager
confidence: likely
patterns:
  - 'No Aggregation Manager|FabricProvider must bind to port'
cause: SHARP needs one `sharp_am` service for the fabric, on the node that runs the master subnet manager.
check: sminfo; systemctl status sharp_am
fix: Run `sharp_am` on the node of the master subnet manager, and nowhere else. To do without SHARP, set `NCCL_COLLNET_ENABLE=0`.
projectBugIf: '`sharp_hello` works on the same nodes'
examples:
  match:
    - 'Local Port validation failed. error: FabricProvider must bind to port with master SM'
  miss:
    - 'node1:20:41 [0] NCCL WARN NET/OFI aws-ofi-nccl initialization failed'
