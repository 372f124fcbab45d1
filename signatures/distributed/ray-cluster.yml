version: 1
id: distributed/ray-cluster
kind: environment
title: the Ray cluster is not running, or is not at the expected address
confidence: possible
patterns:
  - 'Could not find any running Ray instance'
  - '(?:Failed|Unable) to connect to GCS'
  - 'Every node should have a unique IP address'
  - 'Unable to register worker with raylet'
  - 'The current node (?:has not been updated|timed out during startup)'
supportedBy:
  - when:
      text: 'unique IP address|any running Ray instance'
    reason: the message describes how the cluster itself was started
cause: Ray must be running, on nodes whose addresses agree with those that the program sees. Machines with several interfaces often register under the wrong one.
check: ray status
fix:
  - when:
      text: 'any running Ray'
    text: Start the cluster first, with `ray start --head`. For a local run, unset `RAY_ADDRESS` instead.
  - Run `ray stop` on every node, and start each again with `--node-ip-address`. For vLLM, set `VLLM_HOST_IP` to that same address.
projectBugIf: '`ray status` lists every node at the right address'
source: Ray 2.54, ray/_private/services.py
examples:
  match:
    - 'RuntimeError: Every node should have a unique IP address. Got 2 nodes with node ids [''a'', ''b''] and 1 unique IP addresses'
    - 'ConnectionError: Could not find any running Ray instance. Please specify the one to connect to by setting `--address` flag'
    - 'ConnectionError: Unable to connect to GCS at 10.0.0.1:6379'
  miss:
    - 'ray.exceptions.RayActorError: The actor died unexpectedly before finishing this task.'
    - 'OSError: AF_UNIX path length cannot exceed 107 bytes'
