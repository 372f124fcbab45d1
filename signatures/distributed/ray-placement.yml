version: 1
id: distributed/ray-placement
kind: usage
title: the Ray cluster has too few free GPUs or CPUs for the workers
confidence: possible
patterns:
  - 'No available node types can fulfill resource request'
  - 'Cannot provide a placement group of'
  - 'Not enough resources to allocate \d+ placement groups|Placement group \w+ timed out'
  - 'is not included in a placement group|Placement group bundle cannot have more than 1'
cause: Ray could not reserve what the job asks for. Another job may hold the devices, or a node may have joined under another address than the program expects.
check: ray status
fix: Ask for no more GPUs and CPUs than `ray status` shows free. If the request names a node, start that node with the same `--node-ip-address`. For vLLM, set `VLLM_HOST_IP` to that address.
projectBugIf: '`ray status` shows enough free devices at the right addresses'
examples:
  match:
    - 'Error: No available node types can fulfill resource request {''GPU'': 1.0}. Add suitable node types to this cluster to resolve this issue.'
  miss:
    - 'ConnectionError: Unable to connect to GCS at 10.0.0.1:6379'
