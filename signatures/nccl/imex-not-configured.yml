version: 1
id: nccl/imex-not-configured
kind: environment
title: multi-node NVLink is present, but its IMEX service is not set up
confidence: likely
proven: true
closable: true
patterns:
  - 'MNNVL .{0,30}is available but not (?:working|supported) on this system'
cause: NCCL found NVLink between the nodes. It can only use it through the IMEX daemon and a channel device that this process may open.
check: nvidia-imex-ctl -N; ls -l /dev/nvidia-caps-imex-channels
fix: Start `nvidia-imex` on every node and give the container an IMEX channel. To do without multi-node NVLink, set `NCCL_MNNVL_ENABLE=0`.
projectBugIf: the IMEX domain is up and the channel is readable in the container
links:
  - https://docs.nvidia.com/deeplearning/nccl/archives/nccl_2307/user-guide/docs/troubleshooting.html
source: NCCL 2.32, libnccl.so
examples:
  match:
    - 'node1:20:20 [1] mnnvl.cc:67 NCCL WARN MNNVL (cliqueSize 8) is available but not working on this system. Check the IMEX channel configuration'
  miss:
    - 'node1:20:20 [1] NCCL INFO MNNVL busId 0x901000 fabric UUID 0.0 cliqueId 0x0 state 3'
