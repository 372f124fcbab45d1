version: 1
id: net/address-not-local
kind: environment
title: this machine does not have the address that the program tried to use
confidence: possible
specificity: general
proven:
  - { text: '(?:listen|bind).*\b(?:10|172|192)\.\d+\.\d+\.\d+' }
patterns:
  - '[Cc]annot assign requested address'
  - 'Address family not supported by protocol'
  - '\bEADDRNOTAVAIL\b'
  - 'could not bind on any address out of'
  - 'ZMQError: No such device'
  - 'The requested address is not valid in its context|[Cc]an''t assign requested address|\bEAFNOSUPPORT\b'
unless:
  - text: '\[c10d\]'
  - text: 'Max retries exceeded|\bconnect(?::| EADDRNOTAVAIL|\(\))'
supportedBy:
  - when:
      text: '\b(?:10|172|192)\.\d+\.\d+\.\d+'
    reason: a private address comes from this installation's configuration
cause:
  - when:
      text: 'family'
    text: The program tried IPv6, which is turned off on this machine.
  - >-
    The address is not on any interface here. A container does not have its host's address, and `localhost` may
    resolve to IPv6 where that is off.
check: ip -brief address
fix:
  - when:
      text: 'family|EAFNOSUPPORT'
    text: Configure an IPv4 address, such as `127.0.0.1` or `0.0.0.0`, in place of `::` or `localhost`.
  - >-
    Listen on `127.0.0.1` for local use, or on `0.0.0.0` inside a container or behind a router. The public address
    belongs in the client's settings.
projectBugIf: we chose the address, or do not fall back to IPv4
examples:
  match:
    - 'OSError: [Errno 99] Cannot assign requested address'
    - log: 'Error: listen tcp 192.168.1.20:8080: bind: cannot assign requested address'
      says: this installation's configuration
    - 'System.Net.Sockets.SocketException (10049): The requested address is not valid in its context.'
  miss:
    - '[c10d] The client socket cannot be initialized (errno: 97 - Address family not supported by protocol).'
    - 'Error: dial tcp 192.168.1.20:6379: connect: cannot assign requested address'
