version: 1
id: net/certificate-untrusted
kind: environment
title: this machine does not trust the server's certificate
confidence: likely
proven:
  - { text: 'self[ -]signed certificate in certificate chain|SELF_SIGNED_CERT_IN_CHAIN' }
  - { text: 'CERTIFICATE_VERIFY_FAILED.*local issuer', frames: '/Library/Frameworks/Python\.framework/' }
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
  - '(?:SSL certificate problem:|Error:|verify result:) self[ -]signed certificate|DEPTH_ZERO_SELF_SIGNED_CERT|ERR_CERT_AUTHORITY_INVALID|SEC_E_UNTRUSTED_ROOT'
  - 'errors in the certificate chain: (?:UntrustedRoot|PartialChain)|certificate chain was issued by an authority that is not trusted|Trust anchor for certification path not found'
  - 'error setting certificate (?:verify locations|file)|Could not find a suitable TLS CA certificate bundle|the trustAnchors parameter must be non-empty'
unless:
  - text: 'has expired|not yet valid|webhook|mismatch, certificate is not valid'
  - text: '^\s*Verify return code: |^verify error:num='
cause:
  - when: { text: 'in certificate chain|IN_CHAIN' }
    text: The certificate was issued by a private authority. A company proxy or a virus scanner that inspects HTTPS does that.
  - when: { frames: '/Library/Frameworks/Python\.framework/' }
    text: Python from python.org starts with no root certificates on macOS.
  - >-
    The certificate's authority is not in this program's trust store, or the server leaves out an intermediate
    certificate.
check:
  - when:
      not:
        facts:
          os: 'windows'
    text: 'curl -so /dev/null https://HOST; echo "curl exit $?"'
confirmedBy: '^curl exit (?:60|77)$'
refutedBy:
  # Java, Node and Python keep stores of their own, of which curl says nothing.
  output: '^curl exit 0$'
  when:
    text: 'x509: |curl: |SSL certificate problem|server certificate verification'
fix:
  - when:
      text: 'PKIX|certification path|trustAnchors'
    text: >-
      Import the authority's certificate into the JVM's trust store with `keytool -importcert -cacerts -file ca.pem`.
      Leave verification on.
  - when:
      text: 'CERTIFICATE_VERIFY_FAILED.*local issuer'
      facts:
        os: 'macos'
    text: >-
      With Python from python.org, run `Install Certificates.command` in its folder under `/Applications`. Behind a
      company proxy, point `SSL_CERT_FILE` and `REQUESTS_CA_BUNDLE` at its certificate.
  - when:
      text: 'CERTIFICATE_VERIFY_FAILED|TLS CA certificate bundle'
    text: >-
      Point `SSL_CERT_FILE` and `REQUESTS_CA_BUNDLE` at a bundle that has your proxy's or server's authority. For a
      public server, run `python -m pip install -U certifi`. Leave verification on.
  - when:
      text: 'SELF_SIGNED_CERT|UNABLE_TO_|the first certificate|\bError: (?:self|unable)|reason: (?:self|unable)'
    text: >-
      Point `NODE_EXTRA_CA_CERTS` at your proxy's or server's authority. If the server is yours, have it send its
      intermediate certificates too. Leave verification on.
  - when:
      text: 'UntrustedRoot'
    text: >-
      For a local ASP.NET Core server, run `dotnet dev-certs https --trust`. Otherwise add the server's authority to the
      system's trust store.
  - >-
    Add your proxy's or server's authority to the system's trust store, or point `SSL_CERT_FILE` at it. A container
    needs its own copy, and the `ca-certificates` package. Leave verification on.
projectBugIf: the server is ours, or we ignore the certificate that you configured
examples:
  match:
    - 'Error: x509: certificate signed by unknown authority'
    - log: 'ssl.SSLCertVerificationError: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: unable to get local issuer certificate'
      says: REQUESTS_CA_BUNDLE
    - log: 'javax.net.ssl.SSLHandshakeException: PKIX path building failed'
      says: keytool
    - log: 'Error: self-signed certificate in certificate chain'
      says: NODE_EXTRA_CA_CERTS
    - log: |
        Traceback (most recent call last):
          File "/Library/Frameworks/Python.framework/Versions/3.12/lib/python3.12/ssl.py", line 4, in <module>
            run()
        ssl.SSLCertVerificationError: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: unable to get local issuer certificate
      says: 'Install Certificates.command'
  miss:
    - SSL certificate verify ok.
    - 'Verify return code: 19 (self signed certificate in certificate chain)'
  confirm: curl exit 60
  refute: curl exit 0
