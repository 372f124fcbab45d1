version: 1
id: mooncake/feature-not-built
kind: usage
title: this Mooncake build does not include the requested component
confidence: likely
proven:
  - text: 'torch=='
patterns:
  - 'Unable to find metadata storage plugin'
  - 'was not built against torch=='
  - 'Unsupported transport \w+, please rebuild Mooncake'
cause: Metadata back ends, transports and the PyTorch extensions are chosen when Mooncake is compiled, and this build lacks the one that was asked for.
check: pip list | grep -iE 'mooncake|^torch'
fix:
  - when:
      text: 'torch=='
    text: Install a torch version that the wheel covers, or build Mooncake with `-DWITH_EP=ON` against yours.
  - Check the spelling of the scheme or protocol, then choose one that is built in, or rebuild with its CMake option, such as `-DUSE_ETCD=ON`.
projectBugIf: this is a release wheel that is documented to include it
source: kvcache-ai/Mooncake, mooncake-transfer-engine/src/transfer_metadata_plugin.cpp
examples:
  match:
    - 'F0101 10:00:00.000000 41 transfer_metadata_plugin.cpp:520] Unable to find metadata storage plugin etcd with conn string: 192.0.2.1:2379'
  miss:
    - I0101 10:00:00.000000 41 transfer_metadata.cpp:60] Using metadata storage plugin etcd
