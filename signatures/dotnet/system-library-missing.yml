version: 1
id: dotnet/system-library-missing
kind: environment
title: the system lacks a library that .NET needs
confidence: likely
closable: true
proven:
  - { text: 'ICU' }
patterns:
  - 'Couldn''t find a valid ICU package installed on the system'
  - 'No usable version of (?:the )?libssl was found'
keepOpenIf:
  - text: 'libssl'
  - { facts: { container: '.' } }
cause:
  - when: &icu { text: 'ICU' }
    text: .NET uses the system's ICU for languages and dates, and small images leave it out.
  - .NET uses the system's OpenSSL, and found no version that it knows. Releases before .NET 6 do not know OpenSSL 3.
check:
  when: *icu
  text: ldconfig -p | grep libicuuc || echo absent
confirmedBy: '^absent$'
refutedBy: '^\s*libicuuc\.so.* => '
fix:
  - when: *icu
    text: Install `libicu` (`icu-libs` on Alpine), or set `DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1`.
  - Install OpenSSL, or use a build of the program for a current .NET.
projectBugIf: this happens in our own image, or we bundle a .NET that is out of support
source: .NET 10.0's System.Private.CoreLib and libSystem.Security.Cryptography.Native.OpenSsl
examples:
  match:
    - "Process terminated. Couldn't find a valid ICU package installed on the system."
    - No usable version of libssl was found
  miss:
    - 'libicuuc.so.72 (libc6,x86-64) => /lib/x86_64-linux-gnu/libicuuc.so.72'
  confirm: absent
  refute: 'libicuuc.so.72 (libc6,x86-64) => /lib/x86_64-linux-gnu/libicuuc.so.72'
