version: 1
id: node/version-unsupported
kind: environment
title: this Node.js version is outside the supported range
confidence: likely
closable: true
patterns:
  - 'The engine "node" is incompatible with this module'
  - '(?:ERR!|error) (?:code EBADENGINE|(?:engine|notsup) Unsupported engine)'
  - 'ERR_PNPM_UNSUPPORTED_ENGINE'
  - 'You are (?:using|running) Node(?:\.js)? v?[\d.]+\. .*(?:required|requires)'
  - 'is known not to run on Node\.js'
keepOpenIf:
  - text: 'The engine "node"'
cause: The package states which Node.js versions it works with, and the one running is not among them.
check: node --version
fix: Switch to a version in the range that the message gives, then install the dependencies again.
projectBugIf: our documentation lists your version as supported
examples:
  match:
    - 'error demo@2.0.0: The engine "node" is incompatible with this module. Expected version ">=18". Got "16.20.0"'
  miss:
    - npm WARN EBADENGINE Unsupported engine
