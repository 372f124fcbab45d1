version: 1
id: go/proxy-unreachable
kind: environment
title: Go cannot reach its module proxy
confidence: likely
closable: true
proven: true
patterns:
  - 'Get "?https?://\S+/(?:@v/|@latest|sumdb/)\S* .*(?:i/o timeout|connection refused|connection reset|handshake timeout|connectex|unexpected EOF|no such host|network is unreachable|server misbehaving)'
  - 'module lookup disabled by GOPROXY=off|GOPROXY list is not the empty string, but contains no entries'
supportedBy:
  - when:
      text: 'dial tcp|GOPROXY'
    reason: the download fails before any of the project's code runs
cause:
  - when: { text: 'GOPROXY' }
    text: Go downloads modules through a proxy, and `GOPROXY` names none here.
  - Go downloads modules through a proxy, and this network blocks or drops the connection.
check: curl -sI -m 10 "$(go env GOPROXY | cut -d, -f1)" >/dev/null && echo reachable || echo unreachable
confirmedBy: '^unreachable$'
refutedBy: '^reachable$'
fix: Choose a proxy that you can reach with `go env -w GOPROXY=...`, or set `HTTPS_PROXY`.
examples:
  match:
    - 'go: example.com/a@v1.0.0: Get "https://proxy.example.com/example.com/a/@v/v1.0.0.mod": dial tcp 192.0.2.1:443: i/o timeout'
  miss:
    - 'go: downloading example.com/a v1.0.0'
  confirm: unreachable
  refute: reachable
