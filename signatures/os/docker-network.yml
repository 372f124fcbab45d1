version: 1
id: os/docker-network
kind: environment
title: Docker cannot create or find the container's network
confidence: likely
patterns:
  - 'Pool overlaps with other one on this address space|all predefined address pools have been fully subnetted|could not find an available, non-overlapping IPv4 address pool'
  - '[Nn]etwork \S+ declared as external, but could not be found|iptables failed: .*No chain/target/match by that name'
# An overlapping or external network is often named by the project's own Compose file.
proven:
  - text: 'address pool|No chain'
cause: >-
  Networks outlive their containers, and each takes a range of addresses. An external one must exist beforehand, and a
  firewall reload removes Docker's rules.
fix:
  - when:
      text: 'declared as external'
    text: Create it with `docker network create` and the name in the message.
  - when:
      text: 'iptables'
    text: Restart the Docker service, so that it writes its rules again.
  - Choose a subnet that no other network or VPN uses. Or run `docker network prune`, which deletes data, namely every network that no container uses.
projectBugIf: we create networks and never remove them
source: moby/moby, libnetwork/ipamapi/contract.go
examples:
  match:
    - 'Error response from daemon: Pool overlaps with other one on this address space'
  miss:
    - Network demo_default Created
