version: 1
id: distributed/gloo-interface
kind: environment
title: Gloo is using a network address that the other ranks cannot reach
confidence: likely
proven:
  - text: 'Unable to find (?:address|interface) for|\[127\.0\.[01]\.1\].*Connection refused'
patterns:
  - 'Gloo connectFullMesh failed'
  - 'Unable to find (?:address|interface) for: '
  - 'gloo/transport/tcp/pair\.cc:\d+\] connect '
  - 'makeDeviceFor(?:Hostname|Interface)\(\): unsupported gloo device'
supportedBy:
  - when:
      text: 'Unable to find (?:address|interface) for|\[127\.0\.[01]\.1\]'
    reason: the address is a loopback one, or the named interface does not exist
doubtedBy:
  - when:
      text: 'unsupported gloo device'
    reason: some builds of torch lack the transport that this asks for
  - when:
      text: '(?:reset|closed) by peer'
    reason: the other rank was reached and then went away
cause: Gloo takes its address from the host name unless told otherwise, which often gives loopback. The same error appears when `GLOO_SOCKET_IFNAME` names an interface that this node does not have.
check: getent hosts $(hostname); ip -br addr
fix: On every node, set `GLOO_SOCKET_IFNAME` (and `NCCL_SOCKET_IFNAME`) to the interface that connects the nodes.
projectBugIf: the variable is right but does not reach our workers
examples:
  match:
    - 'RuntimeError: Gloo connectFullMesh failed with [../third_party/gloo/gloo/transport/tcp/pair.cc:144] no error'
    - 'RuntimeError: [enforce fail at ../third_party/gloo/gloo/transport/tcp/device.cc:83] ifa != nullptr. Unable to find address for: eth0'
    - 'RuntimeError: makeDeviceForHostname(): unsupported gloo device'
  miss:
    - 'RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:534] Connection closed by peer [192.0.2.7]:4000'
