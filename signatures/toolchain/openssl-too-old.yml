version: 1
id: toolchain/openssl-too-old
kind: environment
title: the OpenSSL that the build found is older than the code needs
confidence: likely
patterns:
  - '(?:error: |undefined reference to |implicit declaration of function |undeclared (?:identifier|function) |unknown type name )[''‘`](?:EVP_MD_CTX_(?:new|free)|HMAC_CTX_(?:new|free)|TLS_(?:client_|server_)?method|OPENSSL_init_(?:ssl|crypto)|SSL_CTX_set_min_proto_version|(?:RSA|DH|ECDSA_SIG)_[gs]et0\w*|TLS1_3_VERSION|SSL_OP_NO_TLSv1_3|SSL_CTX_set_(?:ciphersuites|keylog_callback)|EVP_PKEY_(?:ED25519|new_raw_\w+)|EVP_sha3_\d+)[''’]'
  - '(?:error: |undefined reference to |implicit declaration of function |undeclared (?:identifier|function) |unknown type name )[''‘`](?:OSSL_(?:PARAM|PROVIDER|LIB_CTX)\w*|EVP_(?:MAC|KDF)\w*|EVP_(?:MD|CIPHER)_fetch|EVP_PKEY_CTX_new_from_name|SSL_get1_peer_certificate)[''’]'
  - 'error: ''?openssl/(?:core_names|provider|params|param_build|decoder|encoder)\.h(?:: No such file|'' file not found)'
unless:
  - text: 'Check(?:Function|Symbol)Exists|conftest'
doubtedBy:
  - when:
      nearby: 'undefined reference to .(?:SSL_new|SSL_CTX_new|SSL_read|EVP_DigestUpdate|EVP_DigestInit_ex|EVP_sha256)'
    reason: functions of every release are missing too, so OpenSSL is not on the link line at all
proven:
  - text: 'error: .?openssl/\w+\.h'
cause:
  - when: &three
      text: 'OSSL_|EVP_(?:MAC|KDF)|_fetch|from_name|get1_peer|openssl/\w+\.h(?:: No|'' file)'
    text: The code uses OpenSSL 3, and the build found an earlier release or LibreSSL.
  - The code uses the interface of OpenSSL 1.1.1, and the build found an earlier release.
check: pkg-config --modversion openssl
confirmedBy:
  - '^(?:0\.9|1\.0)\.\d+[a-z]*$'
  - { output: '^1\.1\.\d[a-z]*$', when: *three }
refutedBy:
  output: '^[3-9]\.\d+\.\d+$'
  when:
    not:
      text: 'undefined reference'
fix: >-
  Install a current OpenSSL with its development files. Point the build at it, with `-DOPENSSL_ROOT_DIR` for CMake or
  `PKG_CONFIG_PATH`, and build from an empty folder.
projectBugIf: we list your version of OpenSSL as supported
source: OpenSSL 3.0's manual pages, whose HISTORY sections date the functions
examples:
  match:
    - log: 'hash.c:12:3: error: unknown type name ‘OSSL_PARAM’'
      says: OpenSSL 3
    - log: "tls.c:(.text+0x1b): undefined reference to `OPENSSL_init_ssl'"
      says: 1.1.1
    - 'mac.c:3:10: fatal error: openssl/core_names.h: No such file or directory'
  miss:
    - "CheckFunctionExists.c:(.text+0x10): undefined reference to `EVP_MD_CTX_new'"
  confirm: [1.0.2k, 1.1.1f]
  refute: 3.0.13
