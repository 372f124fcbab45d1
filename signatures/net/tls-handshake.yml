version: 1
id: net/tls-handshake
kind: environment
title: the secure connection was cut before it was set up
confidence: likely
specificity: general
proven:
  - { text: 'SSL_ERROR_SYSCALL in connection to|gnutls_handshake', not: { text: 'localhost|127\.0\.0\.1' } }
patterns:
  - 'UNEXPECTED_EOF_WHILE_READING'
  - 'EOF occurred in violation of protocol'
  - 'gnutls_handshake\(\) failed'
  - 'SSL_ERROR_SYSCALL'
  - 'TLSV1_ALERT_PROTOCOL_VERSION'
  - 'socket disconnected before secure TLS connection'
  - 'schannel: failed to receive handshake|Remote host (?:terminated the|closed connection during) handshake|Unknown SSL protocol error in connection'
cause: Something between you and the server, usually a proxy, VPN or firewall, ended the handshake.
check: 'env | grep -i _proxy= | sed ''s,//.*@,//,'' | grep . || echo "no proxy"'
confirmedBy: '(?i)^https?_proxy=https://(?:127\.0\.0\.1|localhost)'
fix: Try without the VPN or proxy, or on another network. If the site is blocked where you are, use a mirror.
projectBugIf: the server is ours, and it fails from every network
examples:
  match:
    - 'ssl.SSLEOFError: [SSL: UNEXPECTED_EOF_WHILE_READING] EOF occurred in violation of protocol'
    - 'curl: (35) OpenSSL SSL_connect: SSL_ERROR_SYSCALL in connection to example.com:443'
  miss:
    - TLS handshake complete
  confirm: https_proxy=https://127.0.0.1:7890
