version: 1
id: nccl/peer-unreachable
kind: environment
title: NCCL cannot open a connection to another rank
confidence: likely
proven:
  - text: 'No route to host|Network is unreachable'
  - text: 'onnect to (?:172\.17\.0\.1<|192\.168\.122\.1<|169\.254\.|fe80:)'
patterns:
  - 'Connect to \S+<\d+> failed ?: '
  - 'NCCL WARN .*Call to connect (?:failed|returned|timeout)'
  - 'socket(?:Start|Poll)Connect\w*: (?:[Cc]onnect\S* .*(?:returned|failed)|exceeded (?:retries|timeouts))'
  - 'NCCL WARN .*Call to bind failed'
  - 'connect to \S+ returned .{1,40}, exceeded error retry count'
  - '[Cc]onnect to (?P<address>\d+\.\d+\.\d+\.\d+)<\d+> (?:failed|returned)'
supportedBy:
  - when:
      text: 'No route to host|Network is unreachable|Connection timed out'
    reason: there is no working route to that address
  - when:
      text: 'onnect to (?:172\.17\.0\.1<|192\.168\.122\.1<|169\.254\.|fe80:)'
    reason: that address belongs to a local bridge or link, which other nodes cannot reach
doubtedBy:
  - when:
      text: '[Cc]onnect to 127\.0\.0\.1'
    reason: the connection is within one machine
cause:
  - when:
      text: 'onnect to (?:172\.17\.0\.1<|192\.168\.122\.1<|169\.254\.|fe80:)'
    text: NCCL picked a local bridge or link-local address, which the other nodes cannot reach.
  - when:
      text: 'No route to host'
    text: A firewall rejects connections to {{address}}, or there is no route to it. NCCL listens on random ports, so opening the master port is not enough.
  - when:
      text: 'Connection refused|connection abort'
    text: Nothing accepted the connection. The other rank may have failed first, or NCCL picked an address that does not lead to it.
  - NCCL picks a network interface by itself and listens on random ports. It may have picked one that the peers cannot reach, such as a Docker bridge, or a firewall blocks those ports.
check: ip -br addr; env | grep ^NCCL_
confirmedBy: '^(?:docker|virbr|br-|cni|flannel)\S*\s.* {{address}}/'
fix: Set `NCCL_SOCKET_IFNAME` on every node to the interface that connects them, and allow TCP between the nodes on the ephemeral port range. Check also that the other rank had not already crashed.
projectBugIf: the peer is alive and that address and port can be reached
links:
  - https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/troubleshooting/networking_troubleshooting.html
examples:
  match:
    - 'node1:20:41 [0] include/socket.h:390 NCCL WARN Connect to 192.0.2.7<43460> failed : No route to host'
    - 'socketStartConnect: Connect to 192.0.2.7<48217> failed : Software caused connection abort'
    - 'node1:20:41 [0] os/linux.cc:300 NCCL WARN socketConnectCheck: connect to 10.0.0.2<41000> returned Connection refused, exceeded error retry count after 35 attempts'
    - 'socketStartConnect: Connect to 172.17.0.1<48217> failed : Software caused connection abort'
    - log: 'node1:20:41 [0] NCCL WARN Net : Connect to 192.0.2.7<39875> failed : Connection refused'
      says: 'may have failed first'
  miss:
    - 'curl: (7) Failed to connect to localhost port 8000: Connection refused'
  confirm: 'docker0          DOWN           192.0.2.7/16'
