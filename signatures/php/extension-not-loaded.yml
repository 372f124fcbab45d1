version: 1
id: php/extension-not-loaded
kind: environment
title: the code calls a PHP extension that is not loaded
confidence: likely
proven: true
patterns:
  - 'Call to undefined function (?:[\w\\]+\\)?(?:(?P<extension>curl|mysqli|gmp|openssl|simplexml|ldap|posix|pcntl|sodium|exif|ctype|iconv|apcu)(?:_\w+)?|mb_(?:strlen|substr|strpos|strtolower|detect_encoding|convert_encoding|internal_encoding)|imagecreate\w*|bc(?:add|mul|div|comp)|idn_to_ascii)\(\)'
  - 'Class ["''](?:DOMDocument|ZipArchive|SimpleXMLElement|XMLWriter|XMLReader|NumberFormatter|IntlDateFormatter|Normalizer|Imagick|SoapClient|SQLite3|finfo|mysqli|PDO)["''] not found'
  - 'PDOException.{0,20} could not find driver|QueryException.* could not find driver'
cause:
  - This function belongs to the `{{extension}}` extension.
  - when: { text: 'find driver' }
    text: PDO has no driver for this database, such as `pdo_mysql`, `pdo_pgsql` or `pdo_sqlite`.
  - when: { text: 'mb_' }
    text: This function belongs to the `mbstring` extension.
  - This name belongs to an extension that many systems package apart from PHP.
check: php -m | grep -ix {{extension}} || echo absent
confirmedBy: '^absent$'
fix: >-
  Install the extension for the PHP version that runs the code, or enable it in that `php.ini`, and restart the web
  server. The command line and the web server may each have their own.
projectBugIf: our requirements do not list that extension
source: PHP 8.2, run without each extension
examples:
  match:
    - 'PHP Fatal error:  Uncaught Error: Call to undefined function curl_init() in /srv/a.php:3'
    - 'PHP Fatal error:  Uncaught Error: Class "DOMDocument" not found in /srv/a.php:3'
    - 'PHP Fatal error:  Uncaught PDOException: could not find driver in /srv/a.php:3'
  miss:
    - 'PHP Fatal error:  Uncaught Error: Call to undefined function render_page() in /srv/a.php:3'
  confirm: absent
