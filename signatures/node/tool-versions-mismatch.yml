version: 1
id: node/tool-versions-mismatch
kind: environment
title: a build tool and its plug-in are of versions that do not fit together
confidence: possible
proven:
  - { text: '`tailwindcss` directly|Angular Compiler requires' }
patterns:
  - 'Requires Babel "[^"]+", but was loaded with'
  - 'Plugin/Preset files are not allowed to export objects'
  - 'has been initiali[sz]ed using a configuration object that does not match the API schema'
  - 'The ''compilation'' argument must be an instance of Compilation'
  - 'Vue packages version mismatch'
  - 'this\.getOptions is not a function'
  - 'Host version "[\d.]+" does not match binary version'
  - 'ERR_PACKAGE_PATH_NOT_EXPORTED'
  - 'Package subpath ''[^'']+'' is not defined by "exports" in \S*node_modules[/\\](?P<module>(?:@[\w.-]+/)?[\w.-]+)'
  - 'Invalid options object\. [\w -]+ has been initiali[sz]ed using an options object that does not match'
  - 'trying to use `tailwindcss` directly as a PostCSS plugin|PostCSS plugin \S+ requires PostCSS 8'
  - 'context\.(?:getScope|getAncestors|getSource|getSourceCode|getFilename) is not a function'
  - 'ESLint couldn.t find an eslint\.config'
  - 'The Angular Compiler requires TypeScript >='
  - 'Cannot read propert(?:y|ies of undefined \(reading) ''(?:tap|tapAsync|thisCompilation)''|compiler\.plugin is not a function'
cause:
  - when: { text: 'API schema' }
    text: The configuration has an option that this major version does not accept. The next lines of the message name it.
  - A plug-in, loader or configuration was written for another major version of the tool than the one installed.
check:
  - npm ls {{module}}
  - npm ls
confirmedBy:
  - '{{module}}@\S+ (?:deduped )?invalid'
  - ' (?:webpack|eslint|postcss|typescript|esbuild|vue|@babel/core)@\S+ (?:deduped )?invalid'
refutedBy:
  - output: '(?:──|--) {{module}}@\d'
    without: 'invalid'
    when: { frames: 'node_modules' }
fix:
  - when: { text: 'API schema' }
    text: Rename or remove that option as the tool's migration guide says, or install the major version that the configuration was written for.
  - when: { text: 'tailwindcss' }
    text: This set-up is for Tailwind CSS 3. Run `npm install -D tailwindcss@3`, or change the PostCSS plug-in to `@tailwindcss/postcss`.
  - when: { text: 'eslint\.config' }
    text: ESLint 9 and later read `eslint.config.js` in place of `.eslintrc`. Migrate the configuration, or run `npm install -D eslint@8`.
  - Upgrade the plug-in or package that the trace names, or go back to the major version of the tool that it supports. Then delete `node_modules` and install again.
projectBugIf: our own dependencies bring in both versions
examples:
  match:
    - 'Error: Requires Babel "^7.0.0-0", but was loaded with "6.26.3".'
    - log: "Oops! Something went wrong! ESLint couldn't find an eslint.config.(js|mjs|cjs) file."
      says: eslint@8
  miss:
    - Successfully compiled 3 files with Babel.
  confirm: '└── @babel/core@6.26.3 invalid: "^7.0.0" from node_modules/babel-loader'
