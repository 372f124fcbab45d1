version: 1
id: net/proxy-catches-local-request
kind: environment
title: a proxy is intercepting requests to your own machine
confidence: likely
closable: true
proven:
  - { text: '<Response \[(?:50[24]|407)' }
patterns:
  - 'AssertionError: (?:res=)?<Response \[(?:50[234]|40[37])\]>'
  - '50[24] Server Error: (?:Bad Gateway|Gateway Time-?out) for url: http://(?:localhost|127\.0\.0\.1|0\.0\.0\.0)'
supportedBy:
  - when: { text: '50[24]|407' }
    reason: a server does not answer its own address with a gateway error
cause: >-
  A request to a local address got the kind of answer that a proxy gives. With `http_proxy` set, even a server's
  calls to itself go through the proxy.
check: 'env | grep -i _proxy= | sed ''s,//.*@,//,'' | grep . || echo "no proxy"'
confirmedBy:
  output: '(?i)^(?:http|all)_proxy=\S'
  without: '(?i)^no_proxy=.*127\.0\.0\.1'
refutedBy: '^no proxy$'
fix: >-
  Set `no_proxy=localhost,127.0.0.1,0.0.0.0`, adding the server's own address, or unset the proxy variables
  before starting.
projectBugIf: no proxy is set
examples:
  match:
    - "AssertionError: res=<Response [502]>, res.text=''"
  miss:
    - "AssertionError: res=<Response [500]>, res.text='Internal Server Error'"
  confirm: http_proxy=http://proxy.example.com:3128
  refute: no proxy
