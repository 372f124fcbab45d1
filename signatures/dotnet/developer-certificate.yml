version: 1
id: dotnet/developer-certificate
kind: environment
title: the HTTPS development certificate is missing or out of date
confidence: likely
closable: true
proven:
  - { not: { facts: { container: '.' } } }
patterns:
  - 'No server certificate was specified, and the default developer certificate could not be found'
cause: The server was told to listen on HTTPS without a certificate, and this user has no valid one for development.
check: dotnet dev-certs https --check
confirmedBy: '^No valid certificate found'
fix:
  - when: { facts: { container: '.' } }
    text: Mount a certificate and name it in Kestrel's settings, or listen on HTTP alone inside the container.
  - Run `dotnet dev-certs https --trust`. In production, configure a real certificate.
projectBugIf: our own image listens on HTTPS by default
source: ASP.NET Core 10.0's Microsoft.AspNetCore.Server.Kestrel.Core
examples:
  match:
    - 'System.InvalidOperationException: Unable to configure HTTPS endpoint. No server certificate was specified, and the default developer certificate could not be found or is out of date.'
  miss:
    - 'Now listening on: https://localhost:5001'
  confirm: No valid certificate found.
