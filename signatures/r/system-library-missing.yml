version: 1
id: r/system-library-missing
kind: environment
title: an R package needs a system library that is not installed
confidence: certain
closable: true
proven: true
patterns:
  - 'Configuration failed because (?P<name>[\w.+-]+) was not found'
  - 'Configuration failed to find (?:the )?''?(?P<name>[\w.+-]+)'
  - '^(?:ERROR: )?Cannot find (?P<name>curl|xml2)-config$'
lookup:
  table: pkg-config
  key: name
cause: The package is being compiled from source, and needs the development files of `{{name}}`.
check: pkg-config --modversion {{name}} 2>/dev/null || echo "needs {{package}}"
confirmedBy: '^needs [\w.+@ -]+$'
refutedBy: '^\d+(?:\.\d+)+\w*$'
fix:
  - Run `{{install}}`, then install the R package again.
  - Install the library's development package, which the message lists for each system. Then install the R package again.
projectBugIf: the library is installed and our `configure` script does not find it
source: disarm-platform/fn-dbscan-clusterer, DOCKER_BUILD_PROBLEMS.md, which quotes three packages' output
examples:
  match:
    - log: |
        Configuration failed because libcurl was not found. Try installing:
         * deb: libcurl4-openssl-dev (Debian, Ubuntu, etc)
        ERROR: configuration failed for package ‘curl’
      says: libcurl4-openssl-dev
    - Configuration failed to find the fontconfig freetype2 library. Try installing
  miss:
    - Found pkg-config cflags and libs!
  confirm: needs libcurl4-openssl-dev
  refute: 8.5.0
