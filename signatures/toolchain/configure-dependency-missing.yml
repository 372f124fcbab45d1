version: 1
id: toolchain/configure-dependency-missing
kind: environment
title: '`configure` did not find something that the build needs'
confidence: likely
specificity: general
patterns:
  - 'configure: error: .*(?:[Nn]ot found|missing|required|[Cc]ould not (?:find|link|locate)|[Cc]an(?:no|'')t (?:find|locate)|[Uu]nable to (?:find|locate)|No working|not available|not installed|[Pp]lease install|[Yy]ou (?:need|must) (?:to )?install)'
  - 'configure: error: (?:[Cc]ould not find|[Cc]an(?:no|'')t find|[Uu]nable to find|[Mm]issing) (?:the |required |a version of the )?(?:library )?(?P<name>[\w+-]+)'
  - 'configure: error: \**\s?(?P<name>[\w+-]+)(?: library| headers?| development \w+)? (?:is |was )?(?:not found|required|missing)'
  - 'possibly undefined macro: (?:AC|AM|AX|PKG|LT)_'
  - 'Libtool library used but .LIBTOOL. is undefined'
unless:
  - text: 'pkg-config script|install-sh|auxiliary files'
proven:
  - text: 'macro: (?:AC_PROG_LIBTOOL|LT_|PKG_)|LIBTOOL. is undefined'
  - text: '(?i)\b(?:lib)?(?:bison|bz2|curl|event|expat|ffi|flex|gmp|ncurses|openssl|pcap|pcre2?|readline|sodium|sqlite3?|xml2|yaml|zlib)\b|\b(?:gdal|geos|curl|xml2)-config'
    not:
      - text: '(?i)version|>='
      - facts: { os: 'windows|macos|bsd' }
lookup:
  table: pkg-config
  key: name
cause:
  - when: &macro
      text: 'macro|LIBTOOL'
    text: The script is generated with macros from other packages, and one of these is not installed.
  - A library or tool is missing, or is installed without its development files. `config.log` shows the test that failed.
fix:
  - when: *macro
    text: Install `libtool`, `automake`, `pkg-config` and `autoconf-archive`. Then run `autoreconf -fi` and configure again.
  - Run `{{install}}`, then run `configure` again.
  - when: { facts: { os: 'windows|macos|bsd' } }
    text: Install what the message names, and the other build dependencies that the instructions list. Then run `configure` again.
  - >-
    Install the development package (`-dev` or `-devel`) of what the message names, with the other build dependencies
    that the instructions list. Then run `configure` again.
projectBugIf: you installed everything that our build instructions list
examples:
  match:
    - 'configure: error: libevent not found.'
    - 'configure.ac:20: error: possibly undefined macro: AC_PROG_LIBTOOL'
    - log: 'configure: error: Cannot find libsodium'
      says: libsodium-dev
    - log: 'configure: error: zlib library not found'
      says: zlib1g-dev
    - 'configure: error: OpenSSL libraries required'
    - log: |
        checking for brew... /opt/homebrew/bin/brew
        configure: error: libwidget not found.
      avoids: '-devel'
  miss:
    - checking for libevent... not found
