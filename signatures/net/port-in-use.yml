version: 1
id: net/port-in-use
kind: environment
title: another process is already using the port
confidence: possible
specificity: general
patterns:
  - '[Aa]ddress already in use'
  - '\bEADDRINUSE\b'
  - 'port is already allocated'
  - 'Only one usage of each socket address'
  - 'couldn''t bind (?:HTTP|to) server socket'
  - '[Pp]ort \d+ (?:is|was) already in use'
  - 'Unable to bind to \S+ on this computer|ports are not available: '
unless:
  - text: 'trying port'
supportedBy:
  - when:
      text: 'port is already allocated|listen EADDRINUSE|couldn''t bind (?:HTTP|to) server socket'
    reason: the port was taken before the program started listening
cause: Only one process can listen on a port. An earlier run that is still alive is the usual holder.
check:
  - when:
      facts:
        os: 'windows'
    text: netstat -ano
  - when:
      facts:
        os: 'macos'
    text: lsof -nP -iTCP -sTCP:LISTEN
  - ss -ltnp
fix: Stop the process that holds the port, or choose another one.
projectBugIf: the port was free before you started, so that two of our own processes compete for it
examples:
  match:
    - 'OSError: [Errno 98] Address already in use'
    - 'Error: listen EADDRINUSE: address already in use :::3000'
    - log: 'main: couldn''t bind HTTP server socket, hostname: 127.0.0.1, port: 8080'
      says: the port was taken before the program started listening
  miss:
    - Port 8000 is already in use, trying port 8001
