version: 1
id: net/proxy-unusable
kind: environment
title: the configured proxy cannot be used
confidence: likely
closable: true
keepOpenIf:
  - { text: 'SOCKS|scheme' }
proven: true
patterns:
  - '(?:Cannot|Unable to) connect to proxy'
  - 'proxyconnect tcp: '
  - '407 Proxy Authentication Required'
  - 'Tunnel connection failed: \d'
  - 'tunneling socket could not be established'
  - 'Could not resolve proxy'
  - 'Missing dependencies for SOCKS support'
  - 'Using SOCKS proxy, but the ''socksio'' package is not installed'
  - 'Unknown scheme for proxy URL'
  - 'CONNECT tunnel failed, response \d|Received HTTP code \d+ from proxy after CONNECT|Unsupported proxy (?:syntax in|scheme for) |Unable to tunnel through proxy|The proxy tunnel request to proxy|ERR_(?:PROXY|TUNNEL)_CONNECTION_FAILED'
  - 'unable to access ''https://[a-z]\S+ Failed to connect to (?:127\.0\.0\.1|localhost) port'
cause: >-
  A proxy is set in the environment or in the tool's configuration, and it is down, refuses the request, or is of a
  type that this program cannot use.
check: 'env | grep -i _proxy= | sed ''s,//.*@,//,'' | grep . || echo "no proxy"'
confirmedBy: '(?i)^(?:https?|all)_proxy=\S'
refutedBy:
  # Other messages can come from a proxy in the tool's own settings.
  output: '^no proxy$'
  when:
    text: 'SOCKS|proxy URL|Unsupported proxy'
fix:
  - when:
      text: 'socksio'
    text: Run `python -m pip install "httpx[socks]"`, or unset `ALL_PROXY` and `all_proxy`.
  - when:
      text: 'SOCKS support'
    text: Unset `ALL_PROXY` and `all_proxy`, run `python -m pip install pysocks`, and set them again.
  - when:
      text: 'Unknown scheme'
    text: Write `socks5://` in place of `socks://` in `ALL_PROXY` and `all_proxy`, or unset both.
  - when:
      text: 'unable to access'
    text: >-
      Start the proxy, or remove it with `git config --global --unset http.proxy` and from `HTTPS_PROXY` and
      `https_proxy`.
  - >-
    Start the proxy, or correct or unset `HTTP_PROXY`, `HTTPS_PROXY` and `ALL_PROXY`, in both upper and lower case. List
    local addresses in `NO_PROXY`.
projectBugIf: our image sets the proxy
examples:
  match:
    - "requests.exceptions.ProxyError: ('Cannot connect to proxy.', OSError('Tunnel connection failed: 403 Forbidden'))"
    - "ValueError: Unknown scheme for proxy URL URL('socks://127.0.0.1:1080/')"
    - log: 'fatal: unable to access ''https://example.com/a.git/'': Failed to connect to 127.0.0.1 port 7890 after 2 ms: Connection refused'
      says: http.proxy
  miss:
    - export HTTPS_PROXY=http://proxy.example.com:3128
  confirm: HTTPS_PROXY=http://127.0.0.1:7890
