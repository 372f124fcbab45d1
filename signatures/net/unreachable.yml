version: 1
id: net/unreachable
kind: environment
title: the network does not let this machine reach the other one
confidence: likely
closable: true
specificity: general
patterns:
  - 'No route to host'
  - '[Nn]etwork is unreachable'
  - 'connect: no route to host'
  - '\bconnect E(?:HOST|NET)UNREACH'
doubtedBy:
  - when:
      nearby: '8\.8\.8\.8|dns\.google|2001:4860:'
    reason: the program contacts a public address only to learn its own, which should also work offline
cause: >-
  There is no route to that address, or a firewall rejects the connection. On a machine with several interfaces, the
  wrong one may have been picked.
check: ip -brief address; ip route
fix: >-
  Test the address and port from the same machine or container. Open the firewall between the two, or configure an
  address that both can reach.
projectBugIf: we picked an address or interface that you cannot override
examples:
  match:
    - 'OSError: [Errno 113] No route to host'
    - 'OSError: [Errno 101] Network is unreachable'
    - log: |
        Traceback (most recent call last):
          File "/app/net.py", line 40, in run
            s.connect(("dns.google", 80))
        OSError: [Errno 101] Network is unreachable
      says: the program contacts a public address only to learn its own
  miss:
    - default via 192.0.2.1 dev eth0
