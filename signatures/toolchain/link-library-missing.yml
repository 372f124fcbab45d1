version: 1
id: toolchain/link-library-missing
kind: environment
title: the linker cannot find a library
confidence: possible
specificity: general
patterns:
  - '(?:cannot find|unable to find library|library not found for) -l(?P<name>[\w+.-]+)'
  - 'ld: library ''(?P<name>[\w+.-]+)'' not found'
  - 'LNK1(?:181|104): cannot open (?:input )?file ''(?P<name>[^'']+)\.lib'''
  - 'ld: framework (?:not found \w|''\w+'' not found)'
supportedBy:
  - when:
      text: '-l(?:numa|z|ssl|crypto|curl|ibverbs|rdmacm|mlx5|aio|uring|mpi|openblas|blas|lapack|OpenCL|GL|vulkan|sqlite3)\b'
    reason: it is a well-known system library, whose development package is installed separately
subject: name
lookup:
  table: link-libraries
  key: name
cause:
  - >-
    The build links against `{{name}}`, but that library is not in any folder the linker searches. Linking needs the
    development package, not only the run-time one.
  - The build links against a library that is not in any folder the linker searches.
fix:
  - Run `{{install}}`, then build again.
  - >-
    Install the library's development package (`-dev` or `-devel`). If it is in a folder of its own, add that to
    `LIBRARY_PATH` (`LIB` on Windows).
projectBugIf: our own build should have produced that library
examples:
  match:
    - log: '/usr/bin/ld: cannot find -lnuma: No such file or directory'
      says: libnuma-dev
    - "ld: library 'gfortran' not found"
    - "LINK : fatal error LNK1181: cannot open input file 'zlib.lib'"
    - 'ld.lld: error: unable to find library -lomp'
  miss:
    - cc main.o -lnuma -o main
