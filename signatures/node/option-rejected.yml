version: 1
id: node/option-rejected
kind: environment
title: Node.js was given an option that this version does not accept
confidence: likely
proven: true
patterns:
  - 'node(?:\.exe)?: --(?P<flag>[\w-]+)\S* is not allowed in NODE_OPTIONS'
  - 'node(?:\.exe)?: bad option: --(?P<flag>[\w-]+)'
cause:
  - when: { text: 'openssl-legacy-provider' }
    text: This option exists only from Node.js 17 on, and not in Electron.
  - This Node.js does not take `--{{flag}}` here. The option may be newer than it is, or left in `NODE_OPTIONS` from another project.
check: env | grep ^NODE_OPTIONS= || echo unset
confirmedBy: '^NODE_OPTIONS=.*--{{flag}}'
refutedBy:
  - output: '^unset$'
    when: { text: 'NODE_OPTIONS', not: { text: 'openssl-legacy-provider' } }
fix:
  - when: { text: 'bad option', not: { text: '--(?:harmony|experimental-(?:modules|specifier)|debug)' } }
    text: Upgrade to the Node.js version that the project names, or to a current long-term release.
  - Remove `--{{flag}}` from `NODE_OPTIONS` if your shell sets it. If the project's script passes it, switch to the Node.js version that the project names.
projectBugIf: our script passes it, and we list your Node.js as supported
examples:
  match:
    - 'node: --experimental-widgets is not allowed in NODE_OPTIONS'
    - 'node: --openssl-legacy-provider is not allowed in NODE_OPTIONS'
    - log: 'node: bad option: --env-file=.env'
      says: 'Upgrade to the Node.js'
  miss:
    - 'tar: bad option: --zstd'
  confirm: NODE_OPTIONS=--experimental-widgets
  refute: unset
