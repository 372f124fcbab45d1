version: 1
id: net/dns
kind: environment
title: a host name could not be resolved
confidence: likely
closable: true
specificity: general
patterns:
  - 'Temporary failure (?:in name resolution|resolving)'
  - 'Name or service not known'
  - 'nodename nor servname provided'
  - 'getaddrinfo (?:failed|ENOTFOUND|EAI_AGAIN)'
  - 'Could not resolve host(?:name)?\b'
  - 'lookup \S+(?: on \S+)?: (?:no such host|server misbehaving)'
  - 'java\.net\.UnknownHostException'
  - 'failed to lookup address information'
  - 'No address associated with hostname'
unless:
  - text: '\[c10d\]'
doubtedBy:
  - when:
      nearby: '8\.8\.8\.8|dns\.google|2001:4860:'
    reason: the program contacts a public address only to learn its own, which should also work offline
keepOpenIf:
  - text: '\.svc\b'
cause: >-
  The name is misspelt, or this machine has no working DNS for it. That includes the machine's own name when it is
  missing from `/etc/hosts`.
check: hostname; cat /etc/hosts /etc/resolv.conf
fix: >-
  Check the name and the DNS or proxy settings where the program runs. If it is one of your own machines, add it to
  `/etc/hosts` or use its IP address.
projectBugIf: we chose that name, or we use the network in offline mode
examples:
  match:
    - 'socket.gaierror: [Errno -3] Temporary failure in name resolution'
    - "fatal: unable to access 'https://example.com/a.git/': Could not resolve host: example.com"
    - log: |
        Traceback (most recent call last):
          File "/app/net.py", line 40, in run
            s.connect(("dns.google", 80))
        socket.gaierror: [Errno -3] Temporary failure in name resolution
      says: the program contacts a public address only to learn its own
    - 'Error: dial tcp: lookup demo.default.svc: no such host'
  miss:
    - Resolving example.com... done
