version: 1
id: php/extension-missing
kind: environment
title: PHP lacks an extension that the code needs
confidence: certain
closable: true
proven: true
patterns:
  - 'requires? (?:PHP extension )?ext-(?P<extension>[\w-]+) .*is missing from your system'
  - '[Tt]he requested PHP extension (?:ext-)?(?P<extension>[\w-]+) .*is missing from your system'
  - 'Your Composer dependencies require the following PHP extensions to be installed: (?P<extension>[\w-]+)'
cause: A package needs the `{{extension}}` extension, and the PHP that runs Composer does not load it.
check: php -m | grep -ix {{extension}} || echo absent
confirmedBy: '^absent$'
refutedBy:
  output: '(?i)^{{extension}}$'
  when: { text: 'missing from your system' }
fix: >-
  Install the `{{extension}}` extension for that version of PHP, or enable it in the `php.ini` that `php --ini` names.
  The command line and the web server may each have their own.
projectBugIf: our installation guide does not list that extension
source: composer/composer, src/Composer/DependencyResolver/Problem.php
examples:
  match:
    - log: '- acme/grid 1.0.5 requires ext-gmp * -> the requested PHP extension gmp is missing from your system.'
      verdict: environment
    - "- Root composer.json requires PHP extension ext-curl * but it is missing from your system. Install or enable PHP's curl extension."
    - "- acme/grid[v1.0, ..., v1.9] require ext-gd * -> it is missing from your system. Install or enable PHP's gd extension."
  miss:
    - '- acme/grid 2.0.0 requires php >=8.2 -> your php version (8.1.2) does not satisfy that requirement.'
  confirm: absent
  refute: gmp
