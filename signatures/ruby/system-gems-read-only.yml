version: 1
id: ruby/system-gems-read-only
kind: environment
title: gems are being installed into the system's own Ruby
confidence: certain
closable: true
proven: true
patterns:
  - 'You don''t have write permissions for the /(?:Library|usr|var)/\S+ directory'
cause: That folder belongs to the system, and an ordinary user may not write to it.
fix: Install with `gem install --user-install`, or use a Ruby of your own from a version manager such as rbenv.
source: RubyGems 3.3, lib/rubygems/exceptions.rb
examples:
  match:
    - "You don't have write permissions for the /Library/Ruby/Gems/2.6.0 directory."
  miss:
    - Successfully installed rake-13.1.0
