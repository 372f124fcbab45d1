version: 1
id: distributed/mpi-launch
kind: environment
title: MPI could not start or connect the processes
confidence: likely
proven:
  - text: 'not enough slots|as root'
patterns:
  - 'There are not enough slots available in the system'
  - 'ORTE was unable to reliably start one or more daemons'
  - 'has detected an attempt to run as root'
  - 'mpirun was unable to (?:find|launch) the specified'
  - 'Open MPI failed to TCP connect to a peer MPI process'
  - 'OMPI was not built with SLURM.s PMI support|ORTE does not know how to route a message'
  - 'Open MPI accepted a TCP connection from what appears to be|At least one pair of MPI processes are unable to reach each other'
  - 'was unable to connect to .{0,60} on any of the following addresses|Unable to find a set of common task-to-task communication interfaces'
cause:
  - when: { text: 'not enough slots' }
    text: More processes were asked for than the hosts have slots.
  - when: { text: 'as root' }
    text: Open MPI refuses to run as root unless it is told to.
  - when: { nearby: 'Could not resolve hostname' }
    text: '`mpirun` could not start its helper on another node, because that node''s name did not resolve.'
  - when: { text: 'reliably start' }
    text: '`mpirun` could not start its helper on another node. The reason, usually from `ssh`, is printed just before this.'
  - '`mpirun` stopped before the processes could communicate.'
check: mpirun -np 2 -H HOST1,HOST2 hostname
fix:
  - when:
      text: 'not enough slots'
    text: Start fewer processes, give slots as `-H host:8`, or add `--oversubscribe`.
  - when:
      text: 'as root'
    text: Run as an ordinary user, or in a container add `--allow-run-as-root`.
  - when: { nearby: 'Could not resolve hostname' }
    text: Make every name in the host list resolve on this node. In a cluster job, wait until the workers are up before starting `mpirun`.
  - when: { text: 'reliably start' }
    text: See that every node is up, accepts `ssh` without a password and has the same MPI on its `PATH`.
  - when: { text: 'to (?:find|launch) the specified' }
    text: Give the program's full path, and make sure that it is the same on every node.
  - Get that test to pass first. Choose an interface that all nodes share, without NAT, with `--mca btl_tcp_if_include`.
projectBugIf: the test passes and our launcher builds the failing command
examples:
  match:
    - There are not enough slots available in the system to satisfy the 8 slots that were requested by the application
    - 'ORTE does not know how to route a message to the specified daemon'
  miss:
    - mpirun noticed that process rank 1 exited on signal 11
