version: 1
id: node/native-addon-mismatch
kind: environment
title: a native add-on was installed for another Node.js version or platform
confidence: likely
proven:
  - { text: 'different Node\.js version|@rollup/rollup-|installed esbuild', not: [{ text: '\.asar|[Rr]esources[/\\]|extensions[/\\]' }, { nearby: '\.asar|[Rr]esources[/\\]|extensions[/\\]' }, { facts: { container: '.' } }] }
patterns:
  - 'was compiled against a different Node\.js version'
  - 'Module version mismatch\. Expected \d'
  - 'Module did not self-register'
  - 'Could not locate the bindings file'
  - 'Cannot find module ''?@(?:rollup/rollup|swc/core|tailwindcss/oxide)-(?:linux|darwin|win32)'
  - 'You installed esbuild (?:for|on) another platform'
  - 'Cannot find native binding'
  - 'Node Sass could not find a binding'
  - 'Could not load the "sharp" module using the|Something went wrong installing the "sharp" module'
  - '\.node: invalid ELF header|\.node is not a valid Win32 application'
  - 'Cannot find module ''[^'']*lightningcss\.(?:linux|darwin|win32)|The package "@esbuild/[\w-]+" could not be found'
  - 'No native build was found for platform='
cause: >-
  `node_modules` holds compiled files for the Node.js and system that installed them. It was copied from elsewhere,
  Node.js changed since, or the build step was skipped.
check: node -p "[process.version, process.platform, process.arch]"
fix:
  - when: { text: 'different Node\.js version|version mismatch|self-register', nearby: '(?i)electron' }
    text: Electron has its own Node.js, so rebuild the add-on for it with `npx @electron/rebuild`.
  - when: { text: 'different Node\.js version|version mismatch|self-register' }
    text: Run `npm rebuild` with the same Node.js that runs the program. An editor or a service may use another one than your shell.
  - when: { text: '@rollup|@swc|@tailwindcss|lightningcss|@esbuild|native binding' }
    text: Delete both `node_modules` and `package-lock.json`, and install again on this machine. A lock file from another platform can leave this one's binary out.
  - Delete `node_modules` and install again on this machine, with optional dependencies and install scripts allowed. With pnpm, `pnpm approve-builds` allows the scripts.
projectBugIf: the add-on comes inside an application that we ship
source: Node.js 20, its messages
examples:
  match:
    - "Error: The module '/app/addon.node' was compiled against a different Node.js version using NODE_MODULE_VERSION 108."
    - 'Error: Cannot find module @rollup/rollup-linux-x64-gnu.'
    - log: 'Error: Cannot find module @rollup/rollup-darwin-arm64.'
      says: package-lock.json
  miss:
    - Compiled successfully
