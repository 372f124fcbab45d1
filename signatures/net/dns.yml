version: 1
id: net/dns
kind: environment
title: a host name could not be resolved
confidence: likely
closable: true
specificity: general
proven:
  # A name that everybody can resolve is neither misspelt nor private.
  - &public { text: '(?:Could not resolve host:|Temporary failure resolving|ENOTFOUND|EAI_AGAIN|lookup) ''?(?:[\w-]+\.)*(?:github\.com|githubusercontent\.com|huggingface\.co|debian\.org|ubuntu\.com)\b' }
patterns:
  - 'Temporary failure (?:in name resolution|resolving)'
  - 'Name or service not known|Name does not resolve|Non-recoverable failure in name resolution|未知的名称或服务'
  - '(?:node|host)name nor servname provided'
  - 'getaddrinfo (?:ENOTFOUND|EAI_AGAIN|EAI_FAIL|EAI_NONAME)(?: (?P<host>[\w.-]+))?'
  - 'getaddrinfo(?:\(\))? failed|getaddrinfo(?:\(\))?: (?:Try again|[Uu]nknown node or service)|query(?:A|Srv) (?:ENOTFOUND|ESERVFAIL|ECONNREFUSED|ETIMEOUT)'
  - 'Could not resolve host(?:name)?\b(?::? (?P<host>[\w.-]+))?'
  - 'lookup (?:(?P<host>[\w.-]+)|\S+)(?: on \S+)?: (?:no such host|server misbehaving|read udp |dial udp |getaddrinfow: )'
  - 'java\.net\.UnknownHostException(?:: (?P<host>[\w-]+(?:\.[\w-]+)+|[\w-]+$))?'
  - 'failed to lookup address information|ERR_NAME_NOT_RESOLVED|UnresolvedAddressException'
  - 'No address associated with hostname'
  - 'No such host is known|The remote name could not be resolved|不知道这样的主机'
  - 'could not translate host name "(?P<host>[\w.-]+)"|Unknown (?:MySQL )?server host ''|host not found in upstream "|unable to resolve host address|Could not resolve ''[\w.-]+''$'
unless:
  - text: '\[c10d\]'
  # A port's name, or what is no host name at all, was passed by the calling code.
  - text: 'lookup (?:tcp|udp)/|(?:ENOTFOUND|EAI_AGAIN|lookup) (?:undefined|null|https?)\b'
doubtedBy:
  - when:
      nearby: '8\.8\.8\.8|dns\.google|2001:4860:'
    reason: the program contacts a public address only to learn its own, which should also work offline
keepOpenIf:
  - text: '\.svc\b|no such host|ENOTFOUND|No such host'
cause:
  - when: *public
    text: That is a well-known public name, so DNS does not work where the program runs.
  - >-
    This machine got no address for `{{host}}`. The name is misspelt or private to another network, or DNS does not work
    where the program runs.
  - >-
    The name is misspelt, or this machine has no working DNS for it. That includes the machine's own name when it is
    missing from the `hosts` file.
check:
  - when:
      facts:
        os: 'windows|macos'
    text: nslookup {{host}}
  - when:
      facts:
        os: 'windows|macos'
    text: nslookup HOST
  - when:
      text: 'No such host is known|remote name could|不知道|getaddrinfo failed|getaddrinfow|nor servname'
    text: nslookup HOST
  - 'getent hosts {{host}} || getent hosts github.com >/dev/null && echo "DNS works" || echo "no DNS"'
  - 'getent hosts $(hostname) || echo "own name unknown"; getent hosts github.com || echo "no DNS"'
confirmedBy:
  - '^no DNS$'
  - output: '^own name unknown$'
    when:
      nearby: '(?i)gethostname|getLocalHost|getfqdn'
refutedBy: '^[\da-f.:]{3,45}\s+.*{{host}}'
fix:
  - when:
      text: '\blocalhost\b'
    text: Add the line `127.0.0.1 localhost` to the `hosts` file.
  - when:
      text: '\.svc\b'
    text: Check the service's name and namespace with `kubectl get svc -A`, and that the CoreDNS pods are running.
  - when:
      text: '(?:ENOTFOUND|EAI_AGAIN|lookup|host name|Exception:) "?[a-z][\w-]*(?:[":]|$| on )'
    text: >-
      A container's or service's name works only from a container on the same network. From the host, use `localhost`
      and the published port. For a machine of your own, add its name to the `hosts` file.
  - when:
      facts:
        wsl: 'wsl'
    text: >-
      Run `wsl --shutdown` in Windows and try again without a VPN. If it persists, put a working `nameserver` in
      `/etc/resolv.conf`.
  - when:
      facts:
        container: 'docker'
    text: >-
      Give the container a DNS server that works on your network, with `--dns` or in `daemon.json`.
      Behind a proxy, pass `HTTPS_PROXY` into it.
  - when: *public
    text: Behind a proxy, set `HTTP_PROXY` and `HTTPS_PROXY`, in both upper and lower case. Otherwise try without a VPN or DNS filter, or with another DNS server.
  - >-
    Check the name's spelling, and try without a VPN or DNS filter. Behind a proxy, set both `HTTPS_PROXY` and
    `https_proxy`. If the name is one of your own machines, add it to the `hosts` file.
projectBugIf: we chose that name, ignore your proxy, or use the network in offline mode
examples:
  match:
    - 'fatal: unable to access ''https://example.com/a.git/'': Could not resolve host: example.com'
    - 'socket.gaierror: [Errno -3] Temporary failure in name resolution'
    - log: |
        Traceback (most recent call last):
          File "/app/net.py", line 40, in run
            s.connect(("dns.google", 80))
        socket.gaierror: [Errno -3] Temporary failure in name resolution
      says: the program contacts a public address only to learn its own
    - log: 'Error: dial tcp: lookup demo.default.svc: no such host'
      says: CoreDNS
    - log: 'Error: getaddrinfo EAI_AGAIN redis'
      says: the same network
    - log: 'java.net.UnknownHostException: repo.example.com'
      says: '`repo.example.com`'
    - 'System.Net.Sockets.SocketException (11001): No such host is known.'
    - 'error: getaddrinfo: Name does not resolve'
    - log: 'fatal: unable to access ''https://github.com/acme/demo.git/'': Could not resolve host: github.com'
      says: 'well-known public name'
      avoids: 'spelling'
  miss:
    - Resolving example.com... done
    - 'Error: getaddrinfo ENOTFOUND undefined'
  confirm: no DNS
  refute: |
    192.0.2.10      example.com
    DNS works
