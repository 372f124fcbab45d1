version: 1
id: net/download-interrupted
kind: environment
title: a download broke off
confidence: likely
closable: true
specificity: general
proven:
  - { text: 'retrieval incomplete|RPC failed; curl (?:18|56|92)|early EOF|unexpected disconnect|bytes of body are still' }
patterns:
  - 'retrieval incomplete: got only'
  - 'IncompleteRead\([1-9]\d* bytes read, \d+ more expected'
  - 'RPC failed; curl \d+'
  - 'fatal: early EOF'
  - 'curl: \((?:18|56|92)\) '
  - 'Failed to download distribution due to network timeout'
  - '(?:ERR!|error) network (?:request to|read|socket|aborted)'
  - 'fatal: unable to access ''https?://'
  - 'Failed to clone repository: ''https?://|Each download failed!|Error downloading \[https?://|fetch-pack: unexpected disconnect|Failed to download .+ (?:operation timed out|error sending request)'
  - 'Premature end of Content-Length delimited message body|fatal: (?:fetch-pack: )?invalid index-pack output|\d+ bytes of body are still expected'
unless:
  - text: 'returned error: 40|resolve host|certificate|Failed to connect'
  - text: 'curl: \(56\) Recv failure'
  - text: '^curl: \(18\) transfer closed with outstanding'
  - text: 'CONNECT tunnel|from proxy after|resolve proxy|Unsupported proxy|SSL_ERROR_SYSCALL|handshake|SSL protocol error'
keepOpenIf:
  - text: 'Each download failed|Failed to clone'
cause: >-
  The connection ended before the transfer did. Large files often fail this way on unsteady links and behind proxies.
fix:
  - when:
      text: 'RPC failed|early EOF|fetch-pack|index-pack|of body'
    text: >-
      Run `git config --global http.version HTTP/1.1` and clone again with `--depth 1`. If it still breaks off, try
      another network, or without a VPN.
  - Delete the partial file and try again, if possible on another network or with a mirror.
projectBugIf: it stops at the same point for everyone
examples:
  match:
    - 'error: <urlopen error retrieval incomplete: got only 1048576 out of 32398810 bytes>'
    - 'error: RPC failed; curl 56 GnuTLS recv error (-9)'
    - 'fatal: fetch-pack: unexpected disconnect while reading sideband packet'
    - 'CMake Error: Each download failed!'
  miss:
    - 'Receiving objects: 100%'
    - 'curl: (56) Recv failure: Connection reset by peer'
    - 'curl: (18) transfer closed with outstanding read data remaining'
