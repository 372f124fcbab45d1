version: 1
id: os/clock-wrong
kind: environment
title: this machine's clock is wrong
confidence: likely
closable: true
patterns:
  - 'Release file for \S+ is not valid yet|RequestTimeTooSkewed|difference between the request time and the (?:current|server''s) time is too large|Clock skew too great|Signature (?:expired|not yet current): \d{8}T'
  - 'certificate is not yet valid|CERT_NOT_YET_VALID|CertificateNotYetValidException|is not yet valid: current time \S+ is before|Token used (?:before issued|too early)|check that your computer''s date and time are correct'
  - 'still dirty after 100 tries, perhaps system time is not set|newly created file is older than distributed files|ERROR: Clock skew detected'
keepOpenIf:
  - text: 'Token used|Signature|request time|Skewed|(?i:cert)'
proven:
  - text: 'Release file|Clock skew too great|RequestTimeTooSkewed'
cause: >-
  Signatures, certificates and builds all compare times. Virtual machines and WSL drift after sleep, and boards without
  a battery start in the past.
check: 'date -u; timedatectl show -p NTPSynchronized'
confirmedBy: '^NTPSynchronized=no$'
refutedBy: '^NTPSynchronized=yes$'
fix:
  - when:
      facts:
        wsl: 'wsl'
    text: Correct the time in Windows, then run `wsl --shutdown` there.
  - when:
      facts:
        container: '.'
    text: Correct the host's clock. With Docker Desktop, restart it.
  - Turn on automatic time, and check the time zone too. If the clock is right, check that of the other machine.
projectBugIf: both clocks are right
source: APT 2.6, the messages of libapt-pkg
examples:
  match:
    - 'E: Release file for http://deb.example.com/dists/stable/InRelease is not valid yet (invalid for another 5h 2min 1s).'
    - 'Error: x509: certificate has expired or is not yet valid: current time 1970-01-01T00:02:11Z is before 2025-01-01T00:00:00Z'
  miss:
    - 'Error: x509: certificate has expired or is not yet valid: current time 2026-01-01T00:02:11Z is after 2025-01-01T00:00:00Z'
  confirm: NTPSynchronized=no
  refute: NTPSynchronized=yes
