version: 1
id: net/tls-plain-text
kind: environment
title: a secure connection was made to a port that speaks plain text
confidence: likely
specificity: general
proven: true
patterns:
  - 'WRONG_VERSION_NUMBER|wrong version number'
  - 'server gave HTTP response to HTTPS client'
  - 'first record does not look like a TLS handshake|Unrecognized SSL message, plaintext connection|Unsupported or unrecognized SSL message|Cannot determine the frame size or a corrupted frame|packet length too long'
cause: The client began a TLS handshake, and the server or a proxy answered without TLS.
check: 'env | grep -i _proxy= | sed ''s,//.*@,//,'' | grep . || echo "no proxy"'
confirmedBy: '(?i)^https?_proxy=https://(?:127\.0\.0\.1|localhost)'
fix: >-
  Use the server's TLS port, or `http://` if it has none. A proxy's own address usually starts with `http://`, even in
  `HTTPS_PROXY`.
projectBugIf: we build that address ourselves
examples:
  match:
    - 'ssl.SSLError: [SSL: WRONG_VERSION_NUMBER] wrong version number'
  miss:
    - TLS handshake complete
  confirm: https_proxy=https://127.0.0.1:7890
