version: 1
id: r/version-too-old
kind: environment
title: R or one of its installed packages is older than another package needs
confidence: certain
closable: true
proven: true
patterns:
  - '(?:namespace|package) [‘''](?P<name>[\w.]+)[’''] [\d.-]+ (?:is (?:being|already) loaded|was found), but >= (?P<needed>\d[\d.-]*) is required'
  - 'this R is version [\d.]+, package [‘''][\w.]+[’''] requires R >= +(?P<needed>\d[\d.]*)'
  - 'package [‘''](?P<stale>[\w.]+)[’''] was (?:installed|built) (?:before R \d|by an R version with different internals)'
cause:
  - '`{{name}}` {{needed}} or later is required, and an older one is installed or still loaded.'
  - '`{{stale}}` was installed under an earlier R.'
  - The package needs R {{needed}} or later.
fix:
  - Restart R, and run `install.packages("{{name}}")` before loading anything.
  - when: { text: 'was (?:installed|built)' }
    text: Run `update.packages(checkBuilt = TRUE)`.
  - Upgrade R, or install an older release of the package.
source: R 4.2's loadNamespace and R CMD INSTALL
examples:
  match:
    - log: 'namespace ‘rlang’ 1.0.6 is already loaded, but >= 1.1.0 is required'
      says: install.packages("rlang")
    - "ERROR: this R is version 4.0.4, package 'demo' requires R >= 4.1"
  miss:
    - 'package ‘rlang’ was built under R version 4.3.2'
