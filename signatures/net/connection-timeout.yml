version: 1
id: net/connection-timeout
kind: environment
title: a connection timed out
confidence: possible
specificity: fallback
patterns:
  - '\[Errno 110\] Connection timed out'
  - '\[WinError 10060\]'
  - '\bconnect ETIMEDOUT'
  - 'dial tcp \S+ (?:i/o timeout|connect: connection timed out)'
  - 'TLS handshake timeout'
  - 'Failed to connect to \S+ port \d+'
  - 'ConnectTimeout(?:Error|Exception)?[:(]'
  - 'urlopen error timed out'
  - 'HTTPSConnectionPool\(.*(?:Read timed out|Max retries exceeded)'
  - '(?i)java\.net\.(?:Connect|SocketTimeout)Exception: connect(?:ion)? timed out'
unless:
  - text: 'localhost|127\.0\.0\.1'
  - text: 'refused|ouldn.t connect|ould not connect'
supportedBy:
  - when:
      text: ':443\b|port[ =]443'
    reason: the connection was to a web server, so the network in between is the likely obstacle
doubtedBy:
  - when:
      text: '\b10\.\d+\.\d+\.\d+:443|\.svc\b'
    reason: the address is inside a cluster, so the service itself may be down
cause: >-
  The other side did not answer. A firewall that drops traffic, a missing proxy setting or a very slow link is the
  usual reason.
check: env | grep -i _proxy
fix: >-
  Try the address with `curl` from the same environment. Set `HTTPS_PROXY` if your network needs one, or use a
  mirror that you can reach.
projectBugIf: the address is ours and is down for everyone
examples:
  match:
    - 'Error: connect ETIMEDOUT 192.0.2.7:443'
    - 'TimeoutError: [Errno 110] Connection timed out'
    - log: 'Error: dial tcp 10.96.0.1:443: i/o timeout'
      says: the address is inside a cluster
  miss:
    - 'Failed to connect to localhost port 8000: Connection refused'
