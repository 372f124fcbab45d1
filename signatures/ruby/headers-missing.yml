version: 1
id: ruby/headers-missing
kind: environment
title: Ruby's development headers are not installed
confidence: certain
closable: true
proven: true
patterns:
  - 'mkmf\.rb can''t find header files for ruby at'
  - 'cannot load such file -- mkmf\b'
cause: A gem has to compile an extension, and many systems ship the headers for that apart from Ruby itself.
check: ruby -e 'puts File.exist?(RbConfig::CONFIG["rubyhdrdir"] + "/ruby.h")'
confirmedBy: '^false$'
refutedBy: '^true$'
fix:
  - when: { facts: { os: macos } }
    text: Use a Ruby from Homebrew or a version manager, not the system's.
  - Install `ruby-dev` (`ruby-devel` on Fedora and RHEL), then install the gem again.
projectBugIf: this happens in our own image
source: Ruby 3.1's mkmf.rb
examples:
  match:
    - "mkmf.rb can't find header files for ruby at /usr/lib/ruby/include/ruby.h"
  miss:
    - checking for ruby/thread.h... yes
  confirm: 'false'
  refute: 'true'
