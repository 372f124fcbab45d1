version: 1
id: php/dependencies-not-installed
kind: usage
title: Composer has not installed the dependencies here
confidence: likely
proven: true
patterns:
  - 'Failed opening required ''[^'']*vendor[/\\]autoload\.php'''
  - 'require(?:_once)?\([^)]*vendor[/\\]autoload\.php\): [Ff]ailed to open stream: No such file'
doubtedBy:
  - when:
      text: 'vendor[/\\][^'' )]+vendor[/\\]autoload'
    reason: an installed package looks for a `vendor` folder of its own, which only its checkout has
cause: '`vendor/autoload.php` is written by Composer, and is not part of the source.'
check: test -f vendor/autoload.php && echo present || echo absent
confirmedBy: '^absent$'
refutedBy: '^present$'
fix: Run `composer install` in the folder that holds `composer.json`, or use a release archive that includes `vendor`.
projectBugIf: our release archive should include `vendor`
source: PHP 8.2, run without the file
examples:
  match:
    - "PHP Fatal error:  Uncaught Error: Failed opening required '/srv/app/vendor/autoload.php' (include_path='.:/usr/share/php')"
    - log: "PHP Fatal error:  Uncaught Error: Failed opening required '/srv/vendor/acme/tool/bin/../vendor/autoload.php'"
      says: of its own
  miss:
    - "PHP Fatal error:  Uncaught Error: Failed opening required '/srv/app/src/Page.php'"
  confirm: absent
  refute: present
