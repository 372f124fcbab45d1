version: 1
id: node/module-missing
kind: environment
title: a Node.js package is not installed
confidence: possible
specificity: general
proven:
  # No application forgets to list these. A package under `node_modules` that lacks one has not declared it.
  - { text: 'Cannot find (?:module|package) ''(?:express|dotenv|axios|mongoose|discord\.js|puppeteer|socket\.io|ws|cors)''', not: [{ nearby: 'node_modules|\.asar' }, { frames: 'node_modules|\.asar' }, { facts: { container: '.' } }] }
  - { text: 'Test environment' }
patterns:
  - 'Cannot find (?:module|package) [''"](?P<module>(?:@[\w.-]+/)?\w[\w.-]*)(?:/[^''"]*)?[''"]'
  - '(?:Can''t|Cannot) resolve (?:module )?''(?P<module>(?:@[\w.-]+/)?\w[\w.-]*)(?:/[^'']*)?'''
  - 'Failed to resolve import "(?P<module>(?:@[\w.-]+/)?\w[\w.-]*)'
  - 'ESLint couldn''t find the (?:plugin|config) "'
  - 'Couldn''t find preset "'
  - 'Unable to resolve module [''"`]?(?P<module>(?:@[\w.-]+/)?\w[\w.-]*)\S* from '
  - '(?:Could not resolve|Rollup failed to resolve import) "(?P<module>(?:@[\w.-]+/)?\w[\w.-]*)(?:/[^"]*)?"'
  - 'Test environment (?P<module>jest-environment-\w+) cannot be found'
supportedBy:
  - when: { text: 'Test environment|ESLint couldn''t find|Couldn''t find preset' }
    reason: the reporter's own configuration names this package
subject: module
cause:
  - when: { text: '[''"](?:fs|path|os|crypto|stream|net|tls|http|https|zlib|child_process|buffer|util)[''"]' }
    text: Code that is written for Node.js is being bundled for another runtime.
  - '`{{module}}` is not in any `node_modules` folder that is searched from here. The install was skipped or failed, or a global tool is looking for a local package.'
  - The package is not in any `node_modules` folder that Node searches.
check: npm ls --depth=0
confirmedBy: '(?:UNMET (?:PEER )?DEPENDENCY|missing:) {{module}}@'
refutedBy: '(?:──|--) {{module}}@\d'
fix:
  - when: { text: '[''"](?:fs|path|os|crypto|stream|net|tls|http|https|zlib|child_process|buffer|util)[''"]' }
    text: '`{{module}}` is part of Node.js, and a browser bundle cannot have it. Import the code that needs it on the server only, or use the package''s browser build.'
  - >-
    Run `npm install`, or the project's own package manager, in the folder with `package.json`, and watch for errors.
    If `{{module}}` is a peer dependency or a plug-in that your configuration names, add it to your own `package.json`.
  - Run `npm install`, or the project's own package manager, in the folder with `package.json`. Add any plug-in that your configuration names to your own `package.json`.
projectBugIf: our package imports it without declaring it
examples:
  match:
    - log: "Error: Cannot find module 'left-pad'"
      says: left-pad
    - "Module not found: Error: Can't resolve '@scope/widgets' in '/app/src'"
    - log: "Module not found: Error: Can't resolve 'fs' in '/app/node_modules/demo'"
      says: part of Node.js
  miss:
    - "Error: Cannot find module './local'"
  confirm: '└── UNMET DEPENDENCY left-pad@^1.3.0'
  refute: '└── left-pad@1.3.0'
