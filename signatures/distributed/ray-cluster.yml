version: 1
id: distributed/ray-cluster
kind: environment
title: the Ray cluster is unreachable or cannot place the workers
confidence: possible
patterns:
  - 'No available node types can fulfill resource request'
  - 'Cannot provide a placement group of'
  - 'Could not find any running Ray instance'
  - 'Failed to connect to GCS'
  - 'Every node should have a unique IP address'
  - 'Unable to register worker with raylet'
  - 'Version mismatch: The cluster was started with'
  - 'Not enough resources to allocate \d+ placement groups|Placement group \w+ timed out|Unable to connect to GCS'
  - 'The current node (?:has not been updated|timed out during startup)'
  - 'is not included in a placement group|Placement group bundle cannot have more than 1'
  - 'AF_UNIX path length cannot exceed \d+ bytes'
supportedBy:
  - when:
      text: 'unique IP address|cluster was started with|any running Ray instance|AF_UNIX'
    reason: the message describes how the cluster itself was started
cause:
  - when:
      text: 'AF_UNIX'
    text: Ray keeps its sockets in the temporary folder, whose path is too long for them.
  - when:
      text: 'cluster was started with'
    text: Every node and client needs the same Ray and Python versions.
  - Ray must be running, with free devices on nodes whose addresses agree with those that the program sees. Machines with several interfaces often register under the wrong one.
check: ray status
fix:
  - when:
      text: 'AF_UNIX'
    text: Point Ray at a short path, as with `RAY_TMPDIR=/tmp`.
  - when:
      text: 'cluster was started with|any running Ray'
    text: Run `ray stop` on every node, and start the cluster again from the program's own environment. For a local run, unset `RAY_ADDRESS`.
  - Ask for no more GPUs and CPUs than `ray status` shows free. Start each node with `--node-ip-address`. For vLLM, set `VLLM_HOST_IP` to that same address.
projectBugIf: '`ray status` shows enough free devices at the right addresses'
source: Ray 2.54, ray/_private/services.py
examples:
  match:
    - 'RuntimeError: Every node should have a unique IP address. Got 2 nodes with node ids [''a'', ''b''] and 1 unique IP addresses'
    - 'ConnectionError: Could not find any running Ray instance. Please specify the one to connect to by setting `--address` flag'
    - 'ConnectionError: Unable to connect to GCS at 10.0.0.1:6379'
  miss:
    - 'ray.exceptions.RayActorError: The actor died unexpectedly before finishing this task.'
