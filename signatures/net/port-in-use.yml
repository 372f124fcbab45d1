version: 1
id: net/port-in-use
kind: environment
title: another process is already using the port
confidence: possible
specificity: general
proven:
  # Python's model servers pick ports among their own workers, and race for them.
  - { not: [{ text: '\[Errno 98\]|ZMQ' }, { frames: 'multiprocessing|distributed' }] }
patterns:
  - ':(?P<port>\d{2,5}):? (?:bind: |failed: |failed \(\d+: )?(?:[Aa]ddress already in use|port is already allocated|Only one usage)'
  - 'EADDRINUSE\b.*:(?P<port>\d{2,5})\b'
  - ''', (?P<port>\d{2,5})(?:, 0, 0)?\): (?:\[\w+ \d+\] )?address already in use'
  - '[Pp]ort (?P<port>\d+) (?:is|was) already (?:in use|used)'
  - '[Aa]ddress already in use|bind: [Aa]ddress in use|通常每个套接字地址|地址已在使用'
  - '\bEADDRINUSE\b'
  - 'port is already allocated'
  - 'Only one usage of each socket address'
  - 'couldn''t bind (?:HTTP|to) server socket'
  - 'Unable to bind to \S+ on this computer|ports are not available: '
  - 'Failed listening on port (?P<port>\d+)'
unless:
  - text: 'trying (?:port|another)|forbidden by its access'
  - text: 'Failed listening on port'
    not:
      nearby: '[Aa]ddress (?:already )?in use'
supportedBy:
  # Python's model servers pick ports among their own workers, and race for them.
  - when:
      not:
        text: '\[Errno 98\]|ZMQ'
    reason: the port was taken before the program started listening
cause:
  - when:
      text: ':[57]000\b'
      facts:
        os: 'macos'
    text: The AirPlay Receiver of macOS listens on ports 5000 and 7000.
  - when:
      compare: port == 53
    text: Port 53 is usually held by the system's own resolver, `systemd-resolved` or `dnsmasq`.
  - >-
    Only one process can listen on port {{port}}. An earlier run that is still alive, or a copy that runs as a service,
    is the usual holder.
  - >-
    Only one process can listen on a port. An earlier run that is still alive, or a copy that runs as a service, is the
    usual holder.
check:
  - when:
      facts:
        os: 'windows'
    text: 'netstat -ano | findstr :{{port}}'
  - when:
      facts:
        os: 'macos'
    text: 'lsof -nP -i :{{port}} || echo free'
  - 'ss -Hltunp sport = :{{port}} | grep . || echo free'
  - ss -ltnp
  - lsof -nP -iTCP -sTCP:LISTEN
  - netstat -ano
confirmedBy: '(?:LISTEN|UNCONN) .*:{{port}}\s|:{{port}}\s.*LISTEN'
refutedBy: '^free$'
fix: >-
  Stop the process that holds the port, or configure another one. Two copies of the program need different values for
  every port that they open.
projectBugIf: the port was free before you started, so that two of our own processes compete for it
examples:
  match:
    - log: 'Error: listen EADDRINUSE: address already in use :::3000'
      says: port 3000
    - 'OSError: [Errno 98] Address already in use'
    - 'main: couldn''t bind HTTP server socket, hostname: 127.0.0.1, port: 8080'
    - log: 'nginx: [emerg] bind() to 0.0.0.0:80 failed (98: Address already in use)'
      says: port 80
    - log: 'Error: listen udp :53: bind: address already in use'
      says: systemd-resolved
    - log: 'FATAL net (at 02:53:10) Error starting server: bind: Address already in use'
      says: listen on a port
    - |
      1:M 01 Jan 2025 10:00:00.000 # Warning: Could not create server TCP listening socket *:6379: bind: Address already in use
      1:M 01 Jan 2025 10:00:00.000 # Failed listening on port 6379 (TCP), aborting.
  miss:
    - Port 8000 is already in use, trying port 8001
  confirm:
    - 'tcp LISTEN 0 511 *:3000 *:* users:(("node",pid=812,fd=19))'
    - 'TCP    0.0.0.0:3000    0.0.0.0:0    LISTENING    812'
  refute: free
