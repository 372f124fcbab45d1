version: 1
id: node/wrong-package-manager
kind: usage
title: the project uses another package manager, or another version of it
confidence: likely
proven:
  - { text: 'configured to use|"packageManager"|for installation in this project|keyid' }
patterns:
  - 'Unsupported URL Type "(?:workspace|catalog|link|patch|portal):'
  - 'This project is configured to use (?P<manager>npm|pnpm|yarn|bun)\b'
  - 'package\.json defines "packageManager": "(?P<manager>yarn)@'
  - 'ERR_PNPM_(?:BAD_PM_VERSION|LOCKFILE_BREAKING_CHANGE)'
  - 'Use "(?P<manager>pnpm|yarn|bun)(?: install)?" for installation in this project'
  - 'Cannot find matching keyid: \{"signatures"'
doubtedBy:
  - when: { text: 'Unsupported URL Type', nearby: '\bnpx |npm (?:i|install|add) (?:-\w+ )?[@a-z]' }
    reason: the range came from a published package, which should not hold one of this kind
cause:
  - when: { text: 'keyid' }
    text: This Corepack is too old to verify the package manager that it downloads.
  - The project's files are written for one package manager, which `package.json` or the lock file's name shows.
check: npm pkg get packageManager
confirmedBy:
  - output: '^"(?:pnpm|yarn|bun)@\d'
    when: { not: { text: 'keyid' } }
fix:
  - when: { text: 'keyid' }
    text: Run `npm install -g corepack@latest`, and try again.
  - Run `corepack enable`, then `{{manager}} install`.
  - Run `corepack enable`, then install with `pnpm install` if there is a `pnpm-lock.yaml`, or `yarn install` if there is a `yarn.lock`.
projectBugIf: it happens when you install our published package, or our instructions name that command
source: Corepack 0.31, its messages
examples:
  match:
    - 'npm error Unsupported URL Type "workspace:": workspace:*'
    - log: 'Usage Error: This project is configured to use pnpm because /src/package.json has a "packageManager" field'
      says: pnpm install
    - |
      $ npm install demo
      npm error Unsupported URL Type "workspace:": workspace:*
  miss:
    - 'npm error Unsupported URL Type "htp:": htp://example.com/demo.tgz'
  confirm: '"pnpm@9.15.0"'
