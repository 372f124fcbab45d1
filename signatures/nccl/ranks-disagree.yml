version: 1
id: nccl/ranks-disagree
kind: environment
title: the ranks disagree about NCCL's version, its settings or the call being made
confidence: possible
patterns:
  - '[Mm]essage truncated : receiv(?:ed|ing) \d+ bytes instead of'
  - 'collective mismatch error'
  - 'Mismatched collective detected'
  - 'socketFinalizeAccept: wrong (?:magic|type)'
  - 'is neither AF_INET\(2\) nor AF_INET6'
  - 'NCCL WARN Socket magic mismatch from'
  - 'DDP expects same model across all ranks|Detected mismatch between collectives on ranks'
supportedBy:
  - when:
      text: 'message truncated : receiving|collective mismatch'
    reason: a rank received data that was laid out for another call or other settings
doubtedBy:
  - when:
      text: 'wrong magic|magic mismatch'
    reason: any stray connection to NCCL's port, such as a scanner's, gives this line
cause: One rank received something other than it expected. Every rank needs the same NCCL build and `NCCL_*` settings, and must make the same calls in the same order with the same sizes.
check: env | grep ^NCCL_ | sort
fix:
  - when:
      text: 'DDP expects|between collectives'
    text: Build the same model on every rank, and make the same collective calls in the same order. `TORCH_DISTRIBUTED_DEBUG=DETAIL` shows where they differ.
  - Run with `NCCL_DEBUG=INFO`, and compare the NCCL version, the settings and the network cards in use on all nodes. Then check that every rank passes the same count and data type.
projectBugIf: versions, settings and calls are the same on all ranks
examples:
  match:
    - 'node1:20:41 [0] bootstrap.cc:77 NCCL WARN Message truncated : received 256 bytes instead of 4'
    - 'node1:20:41 [0] misc/socket.cc:432 NCCL WARN socketFinalizeAccept: wrong magic 1a2b != 3c4d'
    - 'RuntimeError: Detected mismatch between collectives on ranks. Rank 1 is running collective: BROADCAST'
  miss:
    - 'warning: message truncated to 1000 characters'
