version: 1
id: node/install-damaged
kind: environment
title: an earlier install was interrupted or left incomplete
confidence: likely
proven: true
patterns:
  - 'ENOTEMPTY: directory not empty, (?:rename|rmdir) ''[^'']*node_modules'
  - 'Electron failed to install correctly'
  - 'Unexpected end of JSON input while parsing near'
  - 'ERR_PNPM_UNEXPECTED_STORE'
cause: Files from an install that did not finish, or from another set-up, are in the way.
fix:
  - when: { text: '_npx' }
    text: Delete the `_npx` folder in npm's cache, and run the command again.
  - when: { text: 'ENOTEMPTY' }
    text: Delete the folders that the message names, and install again.
  - when: { text: 'Electron' }
    text: Electron downloads its binary in an install script. Allow that script and its download, then delete `node_modules/electron` and install again.
  - when: { text: 'JSON' }
    text: Run `npm cache clean --force`, and install again.
  - Delete `node_modules`, and install again.
projectBugIf: it happens on a first install
source: electron/electron, npm/index.js
examples:
  match:
    - log: "npm error ENOTEMPTY: directory not empty, rename '/home/me/.npm/_npx/0a1b/node_modules/demo' -> '/home/me/.npm/_npx/0a1b/node_modules/.demo-x1'"
      says: _npx
    - 'Error: Electron failed to install correctly, please delete node_modules/electron and try installing again'
  miss:
    - "Error: ENOTEMPTY: directory not empty, rmdir '/app/output'"
