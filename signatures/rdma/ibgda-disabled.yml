version: 1
id: rdma/ibgda-disabled
kind: environment
title: NVSHMEM cannot use the RDMA cards
confidence: likely
proven:
  - text: 'IoMemory'
patterns:
  - 'cudaHostRegister with IoMemory failed'
  - 'init failed for transport: IBGDA'
  - 'nvshmem (?:detect topo|setup connections|build transport map) failed'
cause:
  - when:
      text: 'IoMemory|IBGDA'
    text: NVSHMEM, which DeepEP uses, lets the GPU drive the network card directly (IBGDA). That needs a driver option or GDRCopy on the host.
  - NVSHMEM, which DeepEP uses, could not connect the GPUs over RDMA. It picks cards by itself, and may have taken one that is not on the compute network.
check: grep -E 'PeerMappingOverride|EnableStreamMemOPs' /proc/driver/nvidia/params; lsmod | grep gdrdrv
fix:
  - when:
      text: 'IoMemory|IBGDA'
    text: Load the `nvidia` module with `NVreg_EnableStreamMemOPs=1 NVreg_RegistryDwords="PeerMappingOverride=1;"` and reboot, or install GDRCopy and pass `/dev/gdrdrv` to the container.
  - Name each GPU's own card in `NVSHMEM_HCA_LIST`; `nvidia-smi topo -m` shows the pairs. On RoCE, also set `NVSHMEM_IB_GID_INDEX`, and make sure that IBGDA is enabled in the driver.
projectBugIf: DeepEP's own tests pass in the same container
examples:
  match:
    - 'ibgda.cpp:3626: NULL value init failed for transport: IBGDA'
  miss:
    - NVSHMEM INFO IBGDA connection set up
