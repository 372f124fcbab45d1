version: 1
id: serving/prefill-peer
kind: usage
title: the prefill and decode servers did not find each other
confidence: possible
patterns:
  - 'timed out after [\d.]+s in KVPoll\.Bootstrapping'
  - 'Error fetching prefill (?:parallel |server )?info from bootstrap'
  - 'Could not fetch (?:prefill parallel|bootstrap) info'
  - 'Page size mismatch: prefill server has'
cause: Each request must reach both servers, normally through the router, and the decode server must be able to reach the prefill server's bootstrap port. A long queue can also outlast the time limit.
check: nc -vz PREFILL_HOST 8998
fix: Send requests to the router, give it the prefill server's reachable address and bootstrap port, and use the same model and page size on both sides.
projectBugIf: light traffic works and it fails only after a while
examples:
  match:
    - 'KVTransferError(bootstrap_room=42): Request 42 timed out after 300.0s in KVPoll.Bootstrapping'
  miss:
    - INFO Prefill bootstrap server started on port 8998
