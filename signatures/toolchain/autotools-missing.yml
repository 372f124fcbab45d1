version: 1
id: toolchain/autotools-missing
kind: environment
title: a tool that generates or runs the `configure` script is not installed
confidence: likely
closable: true
patterns:
  - 'Can''t exec "(?P<tool>aclocal|autopoint|g?libtoolize|automake|autoconf|gtkdocize|intltoolize)": No such file'
  - 'configure: line \d+: `\s*(?:PKG|LT|A[CMX])_[A-Z_\d]+\('
  - 'configure: line \d+: (?:PKG_PROG_PKG_CONFIG|LT_INIT|A[CMX]_[A-Z_]+): command not found'
  - 'The pkg-config script could not be found or is too old'
  - 'WARNING: ''(?:aclocal|automake)-1\.\d+'' is missing on your system'
  - 'configure: error: cannot find (?:install-sh|required auxiliary files)'
  - 'configure: line \d+: syntax error near unexpected token .(?:[A-Z][A-Za-z_\d]+,|disable-static|win32-dll|0\.\d+)'
proven:
  - text: 'Can.t exec|pkg-config script|PKG_|LT_INIT'
cause:
  - '`autoreconf` calls `{{tool}}`, which is a package of its own.'
  - '`configure` was generated without `pkg-config`, `libtool` or `automake`, or needs one of them now.'
check: command -v {{tool}} || echo absent
confirmedBy: '^absent$'
refutedBy: '^/\S*/{{tool}}$'
fix:
  - when:
      text: 'autopoint|gtkdocize|intltoolize'
    text: Install the package that provides `{{tool}}`, then run `autoreconf -fi`.
  - Install `automake`, `libtool`, `pkg-config` and `autoconf-archive`. Then run `autoreconf -fi` and configure again.
projectBugIf: it happens with the `configure` in our release archive
source: Autoconf 2.71 and pkgconf's pkg.m4, run without each tool
examples:
  match:
    - 'Can''t exec "aclocal": No such file or directory at /usr/share/autoconf/Autom4te/FileUtils.pm line 274.'
    - "./configure: line 4120: `PKG_CHECK_MODULES(GLIB, glib-2.0)'"
    - 'configure: error: The pkg-config script could not be found or is too old.  Make sure it'
    - "./configure: line 4120: syntax error near unexpected token `GLIB,'"
  miss:
    - 'autoreconf: running: aclocal --force'
  confirm: absent
  refute: /usr/bin/aclocal
