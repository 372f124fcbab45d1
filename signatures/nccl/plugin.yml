version: 1
id: nccl/plugin
kind: environment
title: an NCCL network plugin could not start
confidence: possible
patterns:
  - 'NET/OFI .*(?:initialization failed|Failed to initialize|Unable to find a protocol|No eligible providers)'
  - 'Failed to initialize (?:any )?NET plugin'
  - 'NCCL WARN .*(?:SHARP|Sharp) .*(?:[Ff]ailed|error)'
  - 'sharp_(?:create_job|coll_init|init_session) failed'
unless:
  - text: 'NVLink SHARP'
  - text: 'No Aggregation Manager'
supportedBy:
  - when:
      text: 'any NET plugin'
    reason: not even the built-in network could start, so a setting rules it out
cause: Plugins such as aws-ofi-nccl and SHARP come with the cluster's software. They must match the NCCL version and find their own devices and services.
check: env | grep -E '^(NCCL|FI|SHARP)_'
fix:
  - when:
      text: 'any NET plugin'
    text: Unset `NCCL_NET` unless that network is installed here, and check that `NCCL_SOCKET_IFNAME` names an interface that exists.
  - Try `NCCL_NET_PLUGIN=none` and `NCCL_COLLNET_ENABLE=0`. If that works, install a plugin made for this NCCL, and check its provider or manager service.
projectBugIf: the same plugin works with the previous NCCL release
examples:
  match:
    - node1:20:41 [0] NCCL WARN NET/OFI aws-ofi-nccl initialization failed
    - log: 'Failed to initialize any NET plugin'
      says: 'NCCL_SOCKET_IFNAME'
  miss:
    - node1:20:41 [0] NCCL INFO NET/OFI Selected Provider is efa
