version: 1
id: php/version-unsupported
kind: environment
title: this PHP is not a version that the packages accept
confidence: likely
proven:
  - { compare: foundVersion < neededVersion }
  - { text: 'require a PHP version' }
patterns:
  - 'requires? php(?:-64bit)? [\^~>=]*(?P<neededVersion>\d[\d.]*).* your (?:PHP|php)(?:-64bit)? version \((?P<foundVersion>\d[\d.]*).* does not satisfy that requirement'
  - 'requires? php(?:-64bit)? <.+ your (?:PHP|php) version \((?P<foundVersion>\d[\d.]*).* does not satisfy that requirement'
  - 'Your Composer dependencies require a PHP version ">= (?P<needed>\d[\d.]*)'
supportedBy:
  - when: { compare: foundVersion < neededVersion }
    reason: the package needs PHP {{neededVersion}}, which is later than {{foundVersion}}
  - when: { text: 'require a PHP version' }
    reason: the packages state the oldest PHP that they run on
cause:
  - The installed packages need PHP {{needed}} or later, and the PHP that runs them is older.
  - Composer runs on PHP {{foundVersion}}, which is outside the range that a package asks for.
check: php -v
fix:
  - when: { text: 'require a PHP version' }
    text: Switch the web server, as well as the command line, to that PHP. Or run `composer update` with the PHP that serves the site.
  - Use a PHP in the range that the message gives, or a release of the package that accepts yours.
projectBugIf: we list your PHP version as supported
source: composer/composer, src/Composer/DependencyResolver/Problem.php
examples:
  match:
    - '- acme/grid 2.0.0 requires php >=8.2 -> your php version (8.1.2) does not satisfy that requirement.'
    - 'Composer detected issues in your platform: Your Composer dependencies require a PHP version ">= 8.2.0".'
    - log: '- acme/grid[v2.0, ..., v2.4] require php ^8.2 -> your php version (8.1.2) does not satisfy that requirement.'
      verdict: environment
    - log: '- acme/grid 1.0.0 requires php ^7.1 -> your php version (8.3.1) does not satisfy that requirement.'
      verdict: unknown
  miss:
    - '- acme/grid 2.0.0 requires acme/core ^3.0 -> found acme/core[2.0.0] but it does not match the constraint.'
