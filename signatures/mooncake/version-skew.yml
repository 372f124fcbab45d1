version: 1
id: mooncake/version-skew
kind: environment
title: the Mooncake client and master are different versions
confidence: likely
proven:
  - text: 'Version mismatch'
closable: true
keepOpenIf:
  - text: 'invalid rpc arg'
patterns:
  - 'Version mismatch: server=\S+ client='
  - 'invalid rpc arg'
unless:
  - text: '(?i)protocol|mysql|postgres'
supportedBy:
  - when:
      text: 'Version mismatch'
    reason: the client compared the two versions
cause: The client and the master exchange messages whose layout changes between releases, so they must be the same version.
check: pip list | grep -i mooncake; which mooncake_master
fix: Install one Mooncake version on every node, and restart the master from that installation.
projectBugIf: both come from the same release
source: kvcache-ai/Mooncake, mooncake-store/src/master_client.cpp
examples:
  match:
    - 'E0101 10:00:00.000000 41 master_client.cpp:300] Version mismatch: server=2.0.0 client=1.0.0'
    - 'E0101 10:00:00.000000 41 master_client.cpp:300] RPC call failed: invalid rpc arg'
  miss:
    - 'RuntimeError: Version mismatch: The cluster was started with:'
