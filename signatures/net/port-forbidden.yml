version: 1
id: net/port-forbidden
kind: environment
title: the system does not let this program listen on that port
confidence: likely
closable: true
specificity: general
proven:
  - { text: ':\d{2,3}(?:: bind: permission denied| failed \(13: |$)|, \d{2,3}\): permission denied', not: [{ facts: { os: 'windows|macos' } }, { facts: { container: '.' } }, { text: '10013|An attempt was made' }] }
patterns:
  - 'listen (?:tcp|udp)[46]? \S*:\d+: bind: (?:permission denied|An attempt was made to access)|listen EACCES\b.*:\d+|bind\(\) to \S+:\d+ failed \((?:13|10013): '
  - 'BindException: Permission denied|can''t bind socket: Permission denied|bind on address .*(?:permission denied|forbidden by its access)|make_sock: could not bind to address.*Permission denied'
  - '(?:\[WinError 10013\]|SocketException \(10013\):) An attempt was made'
  - 'bind: An attempt was made to access a socket'
unless:
  - text: 'Failed to establish|HttpRequestException'
keepOpenIf:
  - text: '10013'
  - facts:
      container: '.'
doubtedBy:
  - when: { text: 'can''t bind socket', not: { text: 'port \d|:\d+$' } }
    reason: the line names no port, and a resolver that picks ports at random meets a reserved one now and then
cause:
  - when:
      text: '10013|An attempt was made|forbidden by|EACCES.*:\d{4}'
    text: &windowsCause Another program holds the port for itself, or Windows has reserved it for Hyper-V, WSL or Docker.
  - when: { facts: { os: 'windows' } }
    text: *windowsCause
  - On Linux, only a privileged process may listen on a port below 1024. SELinux can forbid other ports too.
check:
  - when:
      text: '10013|An attempt was made|forbidden by|EACCES.*:\d{4}'
    text: netsh interface ipv4 show excludedportrange protocol=tcp
  - when: { facts: { os: 'windows' } }
    text: netsh interface ipv4 show excludedportrange protocol=tcp
fix:
  - when:
      text: '10013|An attempt was made|forbidden by|EACCES.*:\d{4}'
    text: &windowsFix Choose another port. If no program holds this one, an administrator can free it with `net stop winnat` and `net start winnat`.
  - when: { facts: { os: 'windows' } }
    text: *windowsFix
  - Use a port above 1023, or grant the program `CAP_NET_BIND_SERVICE`.
projectBugIf: our image or service file chooses both that port and an unprivileged user
source: Go 1.19, src/net/net.go and src/syscall/zerrors_linux_amd64.go
examples:
  match:
    - log: 'Error: listen tcp :80: bind: permission denied'
      says: above 1023
    - log: 'OSError: [WinError 10013] An attempt was made to access a socket in a way forbidden by its access permissions'
      says: winnat
    - log: 'Error starting server: bind: An attempt was made to access a socket in a way forbidden by its access permissions'
      says: winnat
  miss:
    - 'Error: listen unix /run/demo.sock: bind: permission denied'
