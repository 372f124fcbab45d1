version: 1
id: mooncake/master-unreachable
kind: environment
title: the client cannot reach the Mooncake master
confidence: likely
proven:
  - text: 'Failed to connect to master'
patterns:
  - 'MountSegment: rpc error, code: 14'
  - 'Failed to connect to master'
  - '(?i:fail|error).*\bRPC_FAIL\b'
  - 'client has been closed, please re-connect'
  - '^Client not available$'
  - '^(?:Batch )?RPC call failed: (?:$|.*(?:(?i:connect)|time.?out|timed out|End of file|Broken pipe))'
  - '^Failed to (?:(?:start|end|revoke) put operation|mount segment|get replica list): ?$'
unless:
  - nearby: 'invalid rpc arg|Version mismatch: server'
  - not:
      - text: 'RPC_FAIL|please re-connect|MountSegment'
      - frames: 'master_client\.cpp'
      - nearby: '(?i)mooncake|coro_rpc|RPC_FAIL|transfer_engine|:50051'
cause: The store client's calls to `mooncake_master` get no answer. It is a separate process, which is not running, is at another address (the default port is 50051), or has restarted since the client connected.
check: nc -vz MASTER_HOST 50051
confirmedBy: '^(?:nc|Ncat): .*(?:Connection refused|timed out|TIMEOUT|No route to host|not known)'
refutedBy: '^Connection to .* succeeded|^Ncat: Connected to|\] \d+ \S+ open$'
fix: Start `mooncake_master` first, from the same Mooncake release, and set `master_server_address` to a host and port that this node can reach. If it was running, read its log for a crash, and restart the client.
projectBugIf: the master was running and then crashed
source: kvcache-ai/Mooncake, mooncake-store/src/master_client.cpp
examples:
  match:
    - |
      I0101 10:00:00.000000 41 client.cpp:100] Connecting to the Mooncake master at 192.0.2.1:50051
      E0101 10:00:00.000000 41 client.cpp:120] Failed to connect to master
    - 'E0101 10:00:00.000000 41 master_client.cpp:200] Client not available'
    - log: 'E0101 10:00:00.000000 41 client.cpp:500] Failed to end put operation: RPC_FAIL'
      suggestClose: false
  miss:
    - 'ERROR: Failed to connect to master: timeout'
    - 'ERROR Client not available'
  confirm: 'nc: connect to 192.0.2.1 port 50051 (tcp) failed: Connection refused'
  refute: 'Connection to 192.0.2.1 50051 port [tcp/*] succeeded!'
