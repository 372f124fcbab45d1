version: 1
id: ruby/gem-library-missing
kind: environment
title: a gem's native extension needs a library that is not installed
confidence: likely
closable: true
proven:
  - { not: { text: 'extconf\.rb failed' } }
patterns:
  - '[Cc]an''t find (?:the )?''?(?P<header>[\w/+-]+\.h)\b'
  - '^(?P<header>[\w/+-]+\.h) (?:is missing|not found)'
  - '^(?:ERROR: )?[Mm]issing (?P<header>[\w/+-]+\.h)$'
  - 'Can''t find the PostgreSQL client library|Unable to find PostgreSQL client library'
  - '^(?:mysql client|libmysql|zlib|libxml2|libxslt|libiconv|libffi|sqlite3) is missing[.;]'
  - 'Can''t install RMagick [\d.]+\.'
  - '\*\*\* extconf\.rb failed \*\*\*'
unless:
  - not: [{ text: 'extconf|PostgreSQL client|mysql client|RMagick|libpq-fe' }, { nearby: '(?i)extconf|mkmf|\bgem' }]
supportedBy:
  - when:
      text: '\.h\b|client library|is missing|RMagick'
    reason: the gem's own check names what the system lacks
keepOpenIf:
  - text: 'extconf'
lookup:
  table: headers
  key: header
cause:
  - The gem compiles against `{{header}}`, which comes with a library's development package.
  - The gem compiles against a system library, whose development package is missing. The last "checking for" line that ends in "no" names it.
check: find -L /usr/include /usr/local/include -path '*/{{header}}' | grep . || echo "needs {{package}}"
confirmedBy: '^needs [\w.+@ -]+$'
refutedBy: '^/\S*/{{header}}$'
fix:
  - Run `{{install}}`, then install the gem again.
  - when: { text: 'PostgreSQL' }
    text: Install `libpq-dev` (`libpq-devel` on Fedora, `libpq` in Homebrew), then install the gem again.
  - when: { text: 'mysql' }
    text: Install `default-libmysqlclient-dev` (`mariadb-devel` on Fedora, `mysql-client` in Homebrew), then install the gem again.
  - Install that library's development package (`-dev` or `-devel`), then install the gem again.
projectBugIf: our instructions or Dockerfile leave that package out
source: Ruby 3.1's mkmf.rb; brianmario/mysql2, ext/mysql2/extconf.rb
examples:
  match:
    - log: |
        checking for libpq-fe.h... no
        Can't find the 'libpq-fe.h header
        *** extconf.rb failed ***
      says: libpq-dev
    - log: |
        checking for yaml.h... no
        yaml.h not found
        *** extconf.rb failed ***
      says: libyaml-dev
    - '*** extconf.rb failed ***'
  miss:
    - "Error: can't find config.h"
    - checking for libpq-fe.h... no
  confirm: needs libpq-dev
  refute: /usr/include/postgresql/libpq-fe.h
