version: 1
id: node/global-install-denied
kind: environment
title: npm may not write to its global folder or cache
confidence: certain
closable: true
proven: true
patterns:
  - 'EACCES.*''/usr/(?:local/)?(?:lib/node_modules|bin)'
  - 'EACCES: permission denied, (?:mkdir|open|rename|unlink) ''[^'']*/\.npm/_'
  - 'Your cache folder contains root-owned files'
  - 'Missing write access to \S*node_modules'
unless:
  - text: 'spawn|open ''/usr/'
cause: The folder belongs to root, because Node.js was installed system-wide or npm once ran with `sudo`.
check: ls -ld "$(npm config get prefix)/lib/node_modules" "$(npm config get cache)"
confirmedBy: '^d\S+\s+\d+ root '
fix:
  - when: { text: '\.npm/|cache folder' }
    text: Run `sudo chown -R "$(id -u):$(id -g)" ~/.npm`, and from then on run npm as yourself.
  - Run `npm config set prefix ~/.local`, put `~/.local/bin` on `PATH`, and install again. A version manager such as nvm avoids the problem too.
source: npm/cli, lib/utils/error-message.js
examples:
  match:
    - "npm ERR! Error: EACCES: permission denied, mkdir '/usr/local/lib/node_modules/demo'"
  miss:
    - "Error: EACCES: permission denied, open '/app/out.log'"
  confirm: drwxr-xr-x 4 root root 4096 Jan  1 10:00 /usr/local/lib/node_modules
