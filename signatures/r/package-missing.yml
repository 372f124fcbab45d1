version: 1
id: r/package-missing
kind: environment
title: an R package is not installed
confidence: likely
proven:
  - { text: 'Error in library\(|ERROR: dependenc' }
patterns:
  - 'there is no package called [‘''"](?P<name>[\w.]+)'
  - 'ERROR: dependenc(?:y|ies) [‘''](?P<name>[\w.]+)[’''].* not available for package'
subject: name
cause: '`{{name}}` is in none of the libraries of this R. Each minor release of R starts with an empty one.'
check: Rscript -e 'cat(requireNamespace("{{name}}", quietly = TRUE), "\n")'
refutedBy: '^TRUE$'
fix: >-
  Run `install.packages("{{name}}")`, or `BiocManager::install("{{name}}")` for a Bioconductor package. If that fails,
  its own error is the cause.
projectBugIf: we use the package without declaring it
source: R 4.2's loadNamespace and R CMD INSTALL
examples:
  match:
    - 'Error in library(sf) : there is no package called ‘sf’'
    - 'ERROR: dependencies ‘curl’, ‘xml2’ are not available for package ‘demo’'
  miss:
    - 'Loading required package: sf'
  refute: 'TRUE'
