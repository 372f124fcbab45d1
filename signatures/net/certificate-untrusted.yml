version: 1
id: net/certificate-untrusted
kind: environment
title: this machine does not trust the server's certificate
confidence: likely
closable: true
patterns:
  - 'CERTIFICATE_VERIFY_FAILED'
  - 'unable to get local issuer certificate'
  - 'self[ -]signed certificate in certificate chain'
  - 'SELF_SIGNED_CERT_IN_CHAIN|UNABLE_TO_VERIFY_LEAF_SIGNATURE|UNABLE_TO_GET_ISSUER_CERT'
  - 'unable to verify the first certificate'
  - 'certificate signed by unknown authority'
  - 'PKIX path building failed'
  - 'unable to find valid certification path'
  - 'server certificate verification failed'
  - 'invalid peer certificate: UnknownIssuer'
unless:
  - text: 'has expired|not yet valid|webhook'
keepOpenIf:
  - text: 'signed by unknown authority'
cause: >-
  A company proxy or a private server uses a certificate authority that is not in this program's trust store, or the
  store is missing or old.
fix:
  - when:
      text: 'PKIX|certification path'
    text: >-
      Import the authority's certificate into the JVM's trust store with `keytool -importcert -cacerts`. Leave
      verification on.
  - >-
    Install or update `ca-certificates`. For a private authority, point `SSL_CERT_FILE` at its certificate
    (`REQUESTS_CA_BUNDLE` for pip, `NODE_EXTRA_CA_CERTS` for Node). Leave verification on.
projectBugIf: the server is ours, or we ignore the certificate that you configured
examples:
  match:
    - 'ssl.SSLCertVerificationError: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: unable to get local issuer certificate'
    - log: 'javax.net.ssl.SSLHandshakeException: PKIX path building failed'
      says: keytool
    - 'Error: x509: certificate signed by unknown authority'
  miss:
    - SSL certificate verify ok.
