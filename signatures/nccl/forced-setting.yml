version: 1
id: nccl/forced-setting
kind: usage
title: an `NCCL_*` setting rules out every way to run this operation
confidence: certain
proven:
  - text: 'was set to|XML Import|Invalid NCCL_|Unrecognized|Could not force merge|PKey table'
closable: true
keepOpenIf:
  - text: 'XML Parse'
patterns:
  - '[Nn]o algorithm/protocol available'
  - 'NCCL WARN XML (?:Import|Parse)'
  - 'NCCL WARN .*Unrecognized \w+ token'
  - '(?:^|NCCL WARN )Invalid NCCL_\w+'
  - 'Could not force merge NICs|NCCL_IB_PKEY_VALUE=\w+ not found in PKey table|This is not compatible with NCCL_\w+=|NCCL_COMM_ID cannot be used with'
doubtedBy:
  - when:
      text: 'with datatype \w+\.$'
    reason: the message names no setting, as it would if one were to blame
cause: An override such as `NCCL_ALGO`, `NCCL_PROTO`, `NCCL_GRAPH_FILE` or `NCCL_TOPO_FILE` does not fit this operation or this machine. Not every algorithm implements every collective.
check: env | grep ^NCCL_ || echo no-settings; cat /etc/nccl.conf
confirmedBy: '^NCCL_(?:ALGO|PROTO|GRAPH_FILE|TOPO_FILE|COMM_ID|NET_FORCE_MERGE)=\S'
refutedBy:
  output: '^no-settings$'
  without: '^NCCL_\w+='
fix:
  - when:
      text: 'algorithm/protocol'
    text: Unset `NCCL_ALGO` and `NCCL_PROTO`, and let NCCL choose. From NCCL 2.24, a choice can be limited to one collective, as in `NCCL_ALGO="allreduce:tree"`.
  - Remove the overrides and let NCCL choose, then add back only the ones that you need. A graph or topology file must describe the GPUs that the job really has.
projectBugIf: no such setting is present, or we set it ourselves
examples:
  match:
    - 'node1:20:20 [1] enqueue.cc:422 NCCL WARN Error : no algorithm/protocol available'
    - 'node1:20:20 [1] graph/search.cc:703 NCCL WARN XML Import Channel : dev 2 not found.'
    - 'node1:20:41 [0] graph/topo.cc:900 NCCL WARN TOPO/NET : Could not force merge NICs mlx5_0,mlx5_9. Please specify a valid NCCL_NET_FORCE_MERGE string.'
    - 'node1:20:20 [1] enqueue.cc:1859 NCCL WARN No algorithm/protocol available for function AllGather with datatype ncclInt8. NCCL_ALGO was set to Tree.'
    - 'Invalid NCCL_COMM_ID, please use format: <ipv4>:<port> or [<ipv6>]:<port> or <hostname>:<port>'
  miss:
    - node1:20:20 [1] NCCL INFO NCCL_ALGO set by environment to Ring
  confirm: NCCL_ALGO=Tree
  refute: no-settings
