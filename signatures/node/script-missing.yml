version: 1
id: node/script-missing
kind: usage
title: npm was run in a folder without that script
confidence: likely
proven:
  - { text: 'Could not read package\.json|NO_IMPORTER_MANIFEST|NO_PKG_MANIFEST|find a package\.json|open ''[^'']*package\.json''', not: { facts: { container: '.' } } }
patterns:
  - '(?:ERR!|error) [Mm]issing script: '
  - 'Could not read package\.json|ERR_PNPM_NO_(?:SCRIPT|IMPORTER_MANIFEST_FOUND|PKG_MANIFEST)|Couldn.t find a package\.json file in|could not determine executable to run'
  - '(?:ERR!|error) enoent ENOENT: no such file or directory, open ''[^'']*package\.json'''
unless:
  - text: 'node_modules|_npx|_cacache'
cause:
  - when: { text: 'determine executable' }
    text: The package that `npx` fetched has no command to run. Its command may live in another package, or have gone in this version.
  - when: { text: '(?i)missing script|NO_SCRIPT' }
    text: The nearest `package.json` does not define this script. A repository can have several, each with its own scripts.
  - The current folder has no `package.json`.
check:
  - when: { text: '(?i)missing script|NO_SCRIPT|determine executable' }
    text: npm run
  - find . -maxdepth 3 -name package.json -not -path '*/node_modules/*' | grep . || echo absent
confirmedBy:
  - output: '^\./.+/package\.json$'
    without: '^\./package\.json$'
refutedBy: '^\./package\.json$'
fix:
  - when: { text: 'determine executable' }
    text: Compare the package's name with the current instructions, or name the version that your guide was written for.
  - Change to the folder that holds the project's `package.json`, and pick a script that `npm run` lists.
projectBugIf: our instructions give that command for that folder
examples:
  match:
    - "npm error enoent Could not read package.json: Error: ENOENT: no such file or directory, open '/home/me/package.json'"
    - 'npm ERR! Missing script: "serve"'
  miss:
    - 'npm ERR! Failed at the demo@1.0.0 build script.'
  confirm: ./web/package.json
  refute: ./package.json
