version: 1
id: ruby/bundle-not-installed
kind: usage
title: the gems in use are not those of the project's bundle
confidence: likely
closable: true
proven:
  - { not: { text: 'any of the sources' } }
patterns:
  - 'Could not find .+ in (?:locally installed gems|any of the sources)'
  - 'You have already activated \S+ [\d.]+, but your Gemfile requires'
  - 'Could not find ''bundler'' \((?P<bundler>[\d.]+)\) required by your|can''t find gem bundler \('
keepOpenIf:
  - text: 'any of the sources|already activated'
cause: The Gemfile's versions are not installed for this Ruby, or the command ran outside Bundler.
check: bundle check
confirmedBy: '^Install missing gems with'
fix:
  - Run `gem install bundler:{{bundler}}`.
  - when: { text: 'already activated' }
    text: Put `bundle exec` before the command.
  - Run `bundle install`, then put `bundle exec` before the command.
projectBugIf: '`bundle install` cannot find a version that our lock file names'
source: Bundler 2.3, lib/bundler/resolver.rb, runtime.rb and cli/check.rb
examples:
  match:
    - "Could not find gem 'rails' in locally installed gems. (Bundler::GemNotFound)"
    - log: 'Gem::LoadError: You have already activated rake 13.1.0, but your Gemfile requires rake 13.0.6.'
      says: bundle exec
  miss:
    - The Gemfile's dependencies are satisfied
  confirm: Install missing gems with `bundle install`
