version: 1
id: rdma/ibgda-disabled
kind: environment
title: GPU-initiated RDMA (IBGDA) is not enabled in the driver
confidence: likely
patterns:
  - 'cudaHostRegister with IoMemory failed'
  - 'init failed for transport: IBGDA'
  - 'nvshmem (?:detect topo|setup connections|build transport map) failed'
cause: NVSHMEM, which DeepEP uses, lets the GPU drive the network card directly. That needs a driver option or GDRCopy on the host, and an RDMA card that the container can see.
check: grep -E 'PeerMappingOverride|EnableStreamMemOPs' /proc/driver/nvidia/params; lsmod | grep gdrdrv
fix: Load the `nvidia` module with `NVreg_EnableStreamMemOPs=1 NVreg_RegistryDwords="PeerMappingOverride=1;"` and reboot, or install GDRCopy and pass `/dev/gdrdrv` to the container.
projectBugIf: DeepEP's own tests pass in the same container
examples:
  match:
    - 'ibgda.cpp:3626: NULL value init failed for transport: IBGDA'
  miss:
    - NVSHMEM INFO IBGDA connection set up
