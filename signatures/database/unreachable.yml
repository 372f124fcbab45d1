version: 1
id: database/unreachable
kind: environment
title: no database server answers at that address
confidence: likely
specificity: general
proven:
  - { text: '127\.0\.0\.1|localhost|::1|socket', not: { facts: { container: '.' } } }
patterns:
  - '(?:ECONNREFUSED|Failed to connect to|Could not connect to Redis at|Error (?:111|61|10061) connecting to) \S*:(?P<port>5432|3306|6379|27017|1433|5672|9200)\b'
  - 'dial tcp \S*:(?P<port>5432|3306|6379|27017|1433|5672|9200): connect(?:: connection refused|ex: No connection)'
  - 'connection to server at .+ port (?P<port>\d+) failed: Connection refused|could not connect to server: (?:Connection refused|No such file)|connection to server on socket \S+ failed: (?:No such file|Connection refused)'
  - 'Connection to \S+ refused\. Check that the hostname and port|Can''t connect to (?:local )?(?:MySQL )?server (?:on|through socket) ''|SQLSTATE\[HY000\] \[2002\] (?:Connection refused|No such file)|Can''t reach database server at'
  - 'It was not possible to connect to the redis server|error occurred while establishing a connection to SQL Server|ServerSelectionTimeoutError: \S+ \[Errno \d+\] Connection refused'
unless:
  - text: 'Errno -\d|timed out|No route'
cause: The database is a separate service. It is not running or not ready yet, or the program has the wrong host for it.
fix:
  - when:
      text: '127\.0\.0\.1|localhost|::1'
      facts:
        container: '.'
    text: >-
      Set the database's host to its service name, because `localhost` is the container itself. Start the program only
      once the database is healthy.
  - when:
      text: 'ECONNREFUSED ::1'
    text: >-
      Use `127.0.0.1` as the host, because `localhost` resolved to IPv6 here. Then check that the database is running.
  - >-
    Start the database, or look in its log for why it stopped. Then compare its host and port with your settings.
    Between containers, the host is the service's name and not `localhost`.
projectBugIf: we start that database ourselves, or ignore the address that you set
source: Redis 8, the messages of redis-cli; PostgreSQL 18, those of libpq
examples:
  match:
    - 'Error: connect ECONNREFUSED 127.0.0.1:5432'
    - 'redis.exceptions.ConnectionError: Error 111 connecting to localhost:6379. Connection refused.'
    - 'psycopg2.OperationalError: connection to server at "localhost" (127.0.0.1), port 5432 failed: Connection refused'
    - 'panic: dial tcp 192.0.2.4:3306: connect: connection refused'
  miss:
    - 'Error: connect ECONNREFUSED 127.0.0.1:54321'
