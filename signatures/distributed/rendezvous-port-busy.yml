version: 1
id: distributed/rendezvous-port-busy
kind: environment
title: the port on which the ranks meet is already taken
confidence: possible
proven:
  - text: '\b29500\b.*(?:EADDRINUSE|[Aa]ddress already in use)'
patterns:
  - 'The server socket has failed to (?:listen on any local network address|bind to)'
supportedBy:
  - when:
      text: '\b29500\b'
    reason: every job uses port 29500 unless it is given another
cause: Rank 0 could not listen on the master port. Another job, or a worker left from an earlier run, probably holds it.
check: ss -ltnp
fix: Stop the leftover process, or give each job its own port with `--master-port`, `MASTER_PORT` or the server's equivalent option.
projectBugIf: we chose the port ourselves
examples:
  match:
    - log: 'torch.distributed.DistNetworkError: The server socket has failed to listen on any local network address. port: 29500, useIpv6: 0, code: -98, name: EADDRINUSE'
      says: every job uses port 29500
  miss:
    - 'torch.distributed.DistNetworkError: The client socket has timed out after 60s'
