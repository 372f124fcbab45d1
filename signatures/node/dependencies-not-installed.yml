version: 1
id: node/dependencies-not-installed
kind: environment
title: the project's npm dependencies are not installed
confidence: likely
closable: true
keepOpenIf:
  - { facts: { container: '.' } }
  - { text: 'tsc|gulp|grunt|node-gyp|lockfile' }
proven:
  # Projects often forget to declare these small helpers, because their authors have them installed globally.
  - { not: { text: '\b(?:cross-env|concurrently|nodemon|rimraf|ts-node|tsx|husky|patch-package)\b' } }
patterns:
  - '\b(?:webpack|webpack-dev-server|vite|vitest|tsc|next|nuxt|astro|turbo|react-scripts|vue-cli-service|cross-env|concurrently|nodemon|rollup|babel|jest|mocha|eslint|gulp|grunt|node-gyp|rimraf|ts-node|tsx|tsup|husky|patch-package)(?:: (?:command )?not found|'' is not recognized as|'' 不是内部或外部命令)'
  - 'node_modules missing, did you mean to install'
  - 'Couldn.t find the node_modules state file|This package doesn.t seem to be present in your lockfile'
cause: The script calls a tool that the install step puts in `node_modules/.bin`, and it is not there.
check: npm ls --depth=0
confirmedBy: 'UNMET DEPENDENCY |(?:ERR!|error) missing: '
refutedBy:
  - output: '(?:──|--) \S+@\d'
    without: 'UNMET DEPENDENCY |missing: '
fix: >-
  Run `npm install` (or the project's own package manager) in the folder with `package.json`, without
  `NODE_ENV=production`, and check that it succeeds.
projectBugIf: the tool is missing from our `package.json`
examples:
  match:
    - 'sh: vite: command not found'
    - "'cross-env' is not recognized as an internal or external command,"
  miss:
    - 'sh: cmake: command not found'
  confirm: '└── UNMET DEPENDENCY vite@^5.0.0'
  refute: '└── react@18.3.1'
