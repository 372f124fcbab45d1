version: 1
id: nccl/shm-not-shared
kind: environment
title: the ranks cannot reach each other's shared memory
confidence: possible
proven:
  - text: 'shm_open failed ?: Permission denied'
patterns:
  - 'Error while attaching to shared memory segment \S*nccl-'
  - 'NCCL WARN (?:Call to shm_open|unlink shared memory \S+|Call to shm_unlink) failed'
supportedBy:
  - when:
      text: 'unlink|Permission denied'
    reason: something outside the job removed the segment, or closed the folder to it
cause: One rank could not open the segment that another created. Containers with the same host name but separate `/dev/shm` cause this, and so does systemd when it clears a logged-out user's segments.
check: ls -l /dev/shm; grep RemoveIPC /etc/systemd/logind.conf
fix:
  - when:
      text: 'Permission denied'
    text: Give `/dev/shm` its usual mode with `sudo chmod 1777 /dev/shm`.
  - when:
      text: 'nccl-\S{0,3} \(size'
    text: Set `NCCL_CUMEM_HOST_ENABLE=0`. The ranks chose different kinds of shared memory, as happens when a NUMA node has no memory.
  - Let the containers share one `/dev/shm`, or give them different host names. On clusters, set `RemoveIPC=no` in `logind.conf`. `NCCL_SHM_DISABLE=1` avoids the transport.
projectBugIf: all ranks run in one container and nothing else removes the files
links:
  - https://docs.nvidia.com/deeplearning/nccl/archives/nccl_2307/user-guide/docs/troubleshooting.html
  - https://github.com/NVIDIA/nccl/blob/889806836097808572f87a2019eefd01f27aae68/docs/userguide/source/troubleshooting/runtime_and_mpi_issues.rst
examples:
  match:
    - node1:20:41 [1] misc/shmutils.cc:103 NCCL WARN Error while attaching to shared memory segment /dev/shm/nccl-a1B2c3 (size 4096)
    - 'node1:20:41 [1] NCCL WARN unlink shared memory /dev/shm/nccl-a1B2c3 failed, error: No such file or directory'
    - log: 'Error while attaching to shared memory segment /dev/shm/nccl- (size 0), error: No such file or directory (2)'
      says: 'NCCL_CUMEM_HOST_ENABLE'
  miss:
    - node1:20:41 [1] NCCL WARN Error while creating shared memory segment /dev/shm/nccl-a1B2c3 (size 4096)
