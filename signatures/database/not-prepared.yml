version: 1
id: database/not-prepared
kind: environment
title: the database server lacks an account, database, right or extension that the program needs
confidence: likely
proven:
  - { text: 'schema public|pg_hba|is not available|extension control file|not allowed to connect' }
patterns:
  - 'FATAL: +(?:role|database) "[^"]+" does not exist|(?:pq|error|3D000): database "[^"]+" does not exist|Unknown database ''|Cannot open database "[^"]+" requested by the login'
  - 'no pg_hba\.conf entry for host|is not allowed to connect to this (?:MySQL|MariaDB) server|Redis is running in protected mode'
  - 'permission denied (?:for schema public|to create (?:extension|database))'
  - 'extension "(?P<extension>[\w-]+)" is not available|could not open extension control file'
cause: >-
  The server answered, but has not been prepared for this program. A database container applies its set-up variables
  only at the first start, with an empty volume.
fix:
  - when:
      text: 'schema public'
    text: >-
      Make the program's user the owner, with `ALTER DATABASE name OWNER TO username`. Since PostgreSQL 15, other users
      may not create tables in `public`.
  - when:
      text: 'permission denied'
    text: Have a database administrator create it once, or grant that right to the program's user.
  - when:
      text: 'extension'
    text: >-
      Install the extension's package on the database server, for its major version, or use an image that includes it.
  - when:
      text: 'pg_hba'
    text: >-
      Add a line for this client's address to `pg_hba.conf` and reload the server. If the message ends in "no
      encryption", connect with `sslmode=require` first.
  - when:
      text: 'not allowed to connect|protected mode'
    text: Set up an account with a password that may connect from this client's address.
  - Create the user and database that the message names, or correct those names in your settings.
projectBugIf: our installer or Compose file should have done that
source: PostgreSQL 18, the messages of postgres
examples:
  match:
    - 'FATAL:  role "app" does not exist'
    - log: 'ERROR: permission denied for schema public'
      says: OWNER TO
  miss:
    - 'NOTICE:  role "app" does not exist, skipping'
