version: 1
id: mooncake/metadata-unreachable
kind: environment
title: Mooncake cannot reach its metadata service
confidence: likely
proven:
  - text: '404 page not found|Could(?:n.t| not) (?:connect|resolve)|refused'
patterns:
  - '(?:Etcd|Redis|HTTP)StoragePlugin: (?:unable to (?:connect|set|put)|cannot connect)'
  - 'EtcdStoragePlugin: unable to get .*(?:deadline exceeded|refused|failed to connect)'
  - 'connections to all backends failing'
  - '(?:Error from (?:etcd|http) client|(?:GET|PUT|DELETE) http\S+\?key=mooncake).*(?:Could(?:n.t| not) (?:connect|resolve)|Timeout was reached|404 page not found|context deadline exceeded|Unsupported protocol|Empty reply)'
  - 'key=mooncake\S+ (?:http=|response code: )(?:403|405|50[234])'
  - 'response body: 404 page not found'
unless:
  - text: 'all backends failing|404 page not found'
    not:
      - text: '(?i)mooncake|StoragePlugin|Error from (?:etcd|http) client'
      - frames: 'transfer_metadata'
supportedBy:
  - when:
      text: '404 page not found'
    reason: the address answers, but not as a Mooncake metadata server
cause:
  - when:
      text: '404 page not found'
    text: The address answers, but not as a Mooncake metadata server. An HTTP address must end in `/metadata`, and etcd needs `etcd://`.
  - when:
      text: '(?:http=|code: )(?:403|50\d)'
    text: Something other than the metadata server answered, most likely a proxy.
  - The etcd, Redis or HTTP metadata server is not running at the configured address, listens only on loopback, or is hidden behind a proxy.
check: nc -vz METADATA_HOST METADATA_PORT; env | grep -i proxy
confirmedBy: '^(?:nc|Ncat): .*(?:Connection refused|timed out|TIMEOUT|No route to host|not known)'
refutedBy:
  output: '^Connection to .* succeeded|^Ncat: Connected to|\] \d+ \S+ open$'
  without: '(?i)^(?:https?|all)_proxy='
  when:
    not: { text: '404 page' }
fix: Start the metadata server on an address that all nodes reach; the master has one with `--enable_http_metadata_server=true`. Add its host to `no_proxy`. With `P2PHANDSHAKE` as the address, no such server is needed.
projectBugIf: the service is healthy and reachable from this node
links:
  - https://github.com/kvcache-ai/Mooncake/blob/main/docs/source/troubleshooting/troubleshooting.md
source: kvcache-ai/Mooncake, mooncake-transfer-engine/src/transfer_metadata_plugin.cpp
examples:
  match:
    - 'E0101 10:00:00.000000 41 transfer_metadata.cpp:60] Error from etcd client: connections to all backends failing'
    - 'E0101 10:00:00.000000 41 transfer_metadata_plugin.cpp:300] Error from http client, PUT http://192.0.2.1:8080/metadata?key=mooncake%2Fram%2Fa error: Couldn''t connect to server'
  miss:
    - 'I0101 10:00:00.000000 41 transfer_engine.cpp:91] Transfer Engine starting. Metadata: etcd://192.0.2.1:2379'
    - 'E0101 10:00:00.000000 41 transfer_metadata_plugin.cpp:290] GET http://192.0.2.1:8080/metadata?key=mooncake%2Fram%2Fa http=404 body: metadata not found'
  confirm: 'nc: connect to 192.0.2.1 port 2379 (tcp) failed: Connection refused'
  refute: 'Connection to 192.0.2.1 2379 port [tcp/*] succeeded!'
