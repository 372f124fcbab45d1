version: 1
id: distributed/ray-version-mismatch
kind: environment
title: this process has another Ray or Python version than the cluster
confidence: likely
proven: true
closable: true
patterns:
  - 'Version mismatch: The cluster was started with'
cause: Every node and client needs the same Ray and Python versions. The cluster may be left over from another environment, or belong to another user of this machine.
check: ray --version; python --version
fix: Run `ray stop` on every node, and start the cluster again from the program's own environment. For a local run, unset `RAY_ADDRESS`.
projectBugIf: our own images or scripts started both sides
examples:
  match:
    - log: 'RuntimeError: Version mismatch: The cluster was started with:'
      says: same Ray and Python
  miss:
    - 'Version mismatch: server=2.0.0 client=1.0.0'
