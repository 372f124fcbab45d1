version: 1
id: net/credentials-rejected
kind: usage
title: the server did not accept the credentials
confidence: possible
specificity: general
proven:
  - { text: '(?:password|Peer) authentication failed for user|Access denied for user' }
patterns:
  - 'password authentication failed for user|Access denied for user ''|NOAUTH Authentication required|WRONGPASS invalid|Incorrect rpcuser or rpcpassword|Could not locate RPC credentials'
  - 'NoCredentialsError|Unable to locate credentials|InvalidAccessKeyId|DefaultCredentialsError|You must be logged in to the server|unauthorized: authentication required|(?:ERR!|error) code (?:E401|ENEEDAUTH)'
  - 'Login failed for user ''|(?:Peer|Ident) authentication failed for user|no password supplied|Mongo(?:Server)?Error: (?:Authentication failed|bad auth)|ACCESS_REFUSED - Login was refused|535[ -]5\.7\.8 |no basic auth credentials'
  - 'The security token included in the request is (?:invalid|expired)|NoCredentialProviders|could not find default credentials'
supportedBy:
  - when:
      text: 'for user|WRONGPASS|NOAUTH|rpcpassword|5\.7\.8|token included'
    reason: the server was reached, and turned down an account of this installation
cause: The client sent no credentials, or ones that are wrong, expired or meant for another server.
fix:
  - when:
      text: '(?:Peer|Ident) authentication'
    text: Connect over TCP with the host `127.0.0.1` and a password, or run as the system user of that name.
  - when:
      text: 'for user'
    text: >-
      Compare the user, password and host in your settings with the database's, and percent-encode special characters in
      a URL. A database container keeps the password of its first start, whatever its variables say now.
  - >-
    Log in again, and check which file or environment variable the client reads as the user that runs it. Do not paste
    secrets here.
projectBugIf: another client is accepted with the same credentials
examples:
  match:
    - 'botocore.exceptions.NoCredentialsError: Unable to locate credentials'
    - log: 'FATAL: password authentication failed for user "app"'
      says: first start
  miss:
    - 'Generated RPC authentication cookie'
