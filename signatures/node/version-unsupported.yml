version: 1
id: node/version-unsupported
kind: environment
title: this Node.js version is outside the supported range
confidence: likely
closable: true
keepOpenIf:
  - text: 'The engine "node"'
proven: true
patterns:
  - 'The engine "node" is incompatible with this module'
  - '(?:ERR!|error) (?:code EBADENGINE|(?:engine|notsup) Unsupported engine)'
  - 'ERR_PNPM_UNSUPPORTED_ENGINE'
  - 'You are (?:using|running) Node(?:\.js)? v?[\d.]+\. .*(?:required|requires)'
  - 'is known not to run on Node\.js'
  - 'The engine "node" is incompatible with this module\. Expected version "(?:>= ?|\^)(?P<minimum>\d+)'
  - 'requires at least Node\.js v(?P<minimum>\d+)|requires a minimum Node\.js version of'
  - 'Node\.js v[\d.]+ is not supported by \w'
unless:
  - text: '(?i)\bwarn'
cause: The package states which Node.js versions it works with, and the one running is not among them.
fix:
  - Switch to the latest Node.js {{minimum}}, for example with `nvm install {{minimum}}`, or to a later one in the range. Then install the dependencies again.
  - Switch to a version in the range that the message gives, then install the dependencies again.
projectBugIf: our documentation lists your version as supported
source: npm/cli, lib/cli/validate-engines.js
examples:
  match:
    - log: 'error demo@2.0.0: The engine "node" is incompatible with this module. Expected version ">=18". Got "16.20.0"'
      says: nvm install 18
    - 'ERROR: This version of pnpm requires at least Node.js v18.12'
  miss:
    - npm WARN EBADENGINE Unsupported engine
