version: 1
id: rdma/no-device
kind: environment
title: the RDMA device cannot be found or opened
confidence: likely
proven:
  - text: 'No matched device found.*: \w|Invalid IB devices specified'
closable: true
keepOpenIf:
  text: 'No RDMA devices found|No matched device found|fi_getinfo|No IB devices|Failed to open device|Invalid IB devices'
patterns:
  - 'No RDMA devices found'
  - 'No matched device found'
  - 'Call to ibv_(?:open_device|get_device_list) failed'
  - 'NET/IB : Unable to open device'
  - 'Failed to get IB devices list'
  - 'fi_getinfo failed for device'
  - 'NET/IB : Unable to query (?:device|port_num)'
  - 'No IB devices found|Failed to open device \w*(?:mlx|erdma|bnxt|irdma)|Invalid IB devices specified'
  - 'No matched device found(?: in this server)?: (?P<device>\w+)'
  - '^ibv_(?:get_device_list|open_device\(\w+\)) failed'
unless:
  - text: 'Failed to open device .* with GID'
    not: { nearby: 'No matched device|ibv_open_device' }
  - text: 'Failed to open device .* with GID'
    nearby: 'not active'
doubtedBy:
  - when:
      nearby: '(?i)\btcp\b'
    reason: TCP needs no RDMA device
cause:
  - This machine has no RDMA card named `{{device}}`. The name is often copied from an example.
  - when:
      text: 'open.device|query'
    text: The card is listed, but this process cannot open it. Its device file is missing from the container or closed to this user, or the library does not match the driver.
  - when:
      nearby: 'Found [1-9]\d* HCAs'
    text: The machine has RDMA cards, but not under the name that was asked for.
  - RDMA was requested, but the card is absent, has another name here, or is hidden from the container.
check: ibv_devinfo -l; ls /dev/infiniband
confirmedBy:
  - '^0 HCAs found|cannot access ./dev/infiniband'
  - output: '^\d+ HCAs? found'
    without: '^\s*{{device}}$'
    when: { text: 'No matched device found.*: \w' }
refutedBy:
  output: '^\s*{{device}}$'
fix:
  - when:
      text: 'No matched device|Invalid IB devices'
    text: Use a name that `ibv_devinfo -l` lists. Without such a card, choose the TCP transport.
  - A container needs `--device /dev/infiniband` and the `ibverbs-providers` package. Without such a card, choose the TCP transport.
projectBugIf: the device is listed in the same container, or you chose TCP
source: kvcache-ai/Mooncake, docs/source/troubleshooting/troubleshooting.md
examples:
  match:
    - 'E0101 10:00:00.000000 41 rdma_context.cpp:480] No matched device found: mlx5_9'
    - node1:20:41 [0] misc/ibvwrap.cc:212 NCCL WARN Call to ibv_open_device failed
    - 'ValueError: Invalid IB devices specified: mlx5_9. Available devices: mlx5_0'
  miss:
    - I0101 10:00:00.000000 41 transfer_engine.cpp:204] Topology discovery complete. Found 4 HCAs.
  confirm: "2 HCAs found:\n  mlx5_0\n  mlx5_1"
  refute: "1 HCA found:\n  mlx5_9"
