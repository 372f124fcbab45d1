version: 1
id: node/runtime-too-new
kind: environment
title: an old build tool does not work on this newer Node.js
confidence: likely
proven:
  - { text: 'primordials|http_parser|Node Sass' }
  # Outside a bundler, the unsupported algorithm is that of a key or a cipher.
  - { text: 'OSSL|digital envelope', not: { frames: 'crypto/(?:cipher|sig|keys)|tls' } }
patterns:
  - 'ERR_OSSL_EVP_UNSUPPORTED'
  - '0308010C:digital envelope routines::unsupported'
  - 'primordials is not defined'
  - 'No such module: http_parser'
  - 'Node Sass does not yet support your current environment'
  - 'ReferenceError: internalBinding is not defined|cb\.apply is not a function'
  - 'SyntaxError: Unexpected identifier ''assert'''
cause: >-
  A dependency, such as webpack 4, gulp 3 or `node-sass`, relies on something that later Node.js releases removed.
check: node --version
fix:
  - when: { text: 'OSSL|digital envelope' }
    text: Use Node.js 16, or upgrade to webpack 5. A stopgap is to set `NODE_OPTIONS=--openssl-legacy-provider` for the build, which weakens security.
  - when: { text: 'primordials' }
    text: Upgrade to gulp 4 or the latest release of the tool in the trace, or use Node.js 10.
  - when: { text: 'Node Sass' }
    text: Replace `node-sass` with `sass`, which needs no binary.
  - when: { text: 'assert' }
    text: Node.js 22 removed import assertions. Upgrade the package, write `with` in place of `assert`, or use Node.js 20.
  - Upgrade that tool, or use the Node.js version that the project was written for.
projectBugIf: we pin that tool and list your Node.js as supported
source: Node.js 20, its messages
examples:
  match:
    - 'Error: error:0308010C:digital envelope routines::unsupported'
    - 'ReferenceError: primordials is not defined'
  miss:
    - 'ReferenceError: primary is not defined'
