version: 1
id: nccl/no-interface
kind: environment
title: NCCL found no usable network interface
confidence: likely
proven:
  - text: 'no socket interface found'
patterns:
  - 'Bootstrap ?: no socket interface found'
  - 'NET/Socket : (?:no interface found|No usable listening interface found)'
  - 'No interface found in the same subnet as remote address'
  - '(?:NCCL WARN .{0,20}|^Error: )network (?:IB\w*|Socket|AWS Libfabric|Libfabric|OFI|UCX|gIB|FasTrak) not found'
  - 'NET/IB : No IP interface found'
  - 'NCCL WARN .*(?:error encountered when getting address info|Net : No interface found)'
supportedBy:
  - when:
      text: 'no socket interface found'
    reason: NCCL stopped while looking for an interface, before it sent anything
cause:
  - when:
      text: 'same subnet'
    text: NCCL looks for an interface in the same subnet as the address in `NCCL_COMM_ID`, and this node has none.
  - The interface or network that NCCL was told to use does not exist on this node. Names such as `eth0` differ between machines and inside containers.
check: ip -br addr; env | grep ^NCCL_
fix:
  - when:
      text: 'same subnet'
    text: Set `NCCL_SOCKET_IFNAME` to the interface that reaches the other nodes, or unset `NCCL_COMM_ID`. NCCL does not work through NAT, so the nodes must reach each other at their own addresses.
  - On each node, set `NCCL_SOCKET_IFNAME` to an interface that is up and reaches the other nodes. Unset `NCCL_NET` unless that network is installed.
projectBugIf: one of our scripts sets the name
links:
  - https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/troubleshooting/networking_troubleshooting.html
examples:
  match:
    - 'node1:20:20 [0] bootstrap.cc:45 NCCL WARN Bootstrap : no socket interface found'
    - 'node1:20:41 [0] transport/net_ib.cc:170 NCCL WARN NET/IB : No IP interface found.'
    - 'Error: network IB not found.'
    - 'node1:20:20 [0] bootstrap.cc:120 NCCL WARN Bootstrap: no socket interface found'
    - log: 'node1:20:20 [0] NCCL WARN Net : No interface found in the same subnet as remote address 192.0.2.7<30000>'
      says: 'NCCL_COMM_ID'
      avoids: 'does not exist'
  miss:
    - 'node1:20:20 [0] NCCL INFO Bootstrap : Using eth0:192.0.2.1<0>'
    - 'Error: network backend not found'
