version: 1
id: os/kernel-feature-missing
kind: environment
title: the running kernel lacks a module or device that the program needs
confidence: likely
specificity: general
patterns:
  - 'can''t initialize ip6?tables table .\w+'': (?:Table does not exist|iptables who)|Failed to initialize nft: Protocol not supported'
  - '(?:Cannot open TUN/TAP dev|open) /dev/net/tun: [Nn]o such (?:file|device)|/dev/net/tun does not exist|fuse: device not found'
  - 'modprobe: FATAL: Module (?P<name>[\w-]+) not found in directory'
unless:
  - text: 'Module (?:nvidia|amdgpu|vbox)'
proven:
  - text: '/dev/net/tun'
subject: name
cause: >-
  Modules belong to the host's kernel. They go missing after a kernel update until the next boot, and small or shared
  kernels leave some out.
fix:
  - when:
      text: '/dev/net/tun'
    text: On the host, run `sudo modprobe tun`. A container also needs `--device /dev/net/tun` and `--cap-add NET_ADMIN`, which weakens security.
  - when:
      facts:
        container: '.'
    text: Load the module on the host, and pass any device that it needs into the container.
  - >-
    Reboot if the kernel was updated since the last start. Otherwise install the package with its extra modules, or use
    a kernel that has this one.
projectBugIf: our image uses legacy iptables on a host that has only nftables
source: iptables 1.8.9, the messages of libip4tc
examples:
  match:
    - 'iptables v1.8.9 (legacy): can''t initialize iptables table `nat'': Table does not exist (do you need to insmod?)'
    - 'ERROR: Cannot open TUN/TAP dev /dev/net/tun: No such file or directory (errno=2)'
  miss:
    - TUN/TAP device tun0 opened
