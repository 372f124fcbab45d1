version: 1
id: ruby/version-unsupported
kind: environment
title: this Ruby is not a version that the project or one of its gems accepts
confidence: likely
proven: true
patterns:
  - 'Your Ruby version is (?P<found>\d[\d.]*), but your Gemfile specified'
  - 'requires [Rr]uby version [<>=~]+ ?\d.*(?:The current ruby version is|incompatible with the current version)'
  - 'rbenv: version .(?P<needed>\d[\d.]*)'' is not installed'
supportedBy:
  - when:
      text: 'Gemfile specified|version >=|rbenv'
    reason: the project or gem states the Ruby that it needs
cause: The Gemfile, `.ruby-version` or a gem names the Ruby that it runs on, and another one is in use.
check: ruby -v
fix:
  - Run `rbenv install {{needed}}`, then `bundle install`.
  - Install the version that the message names with a version manager such as rbenv, then run `bundle install`.
projectBugIf: we list your Ruby version as supported
source: RubyGems 3.3 and Bundler 2.3, given another version
examples:
  match:
    - Your Ruby version is 3.1.2, but your Gemfile specified 3.3.0
    - 'demo-2.0 requires Ruby version >= 3.2. The current ruby version is 3.1.2.'
  miss:
    - 'ruby 3.1.2p20 (2022-04-12 revision 4491bb740a) [x86_64-linux-gnu]'
