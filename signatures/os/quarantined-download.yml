version: 1
id: os/quarantined-download
kind: environment
title: macOS has quarantined the downloaded file
confidence: possible
patterns:
  - 'library load disallowed by system policy|cannot be opened because the developer cannot be verified|Apple (?:cannot check it for malicious software|could not verify .+ is free of malware)|is damaged and can.t be opened'
cause: macOS marks what a browser downloads, and will not run it unless Apple has notarised it.
fix: >-
  If you trust where it came from, choose Open Anyway under Privacy & Security, or run `xattr -dr com.apple.quarantine`
  on its folder; skipping that check weakens security.
projectBugIf: our releases are meant to be notarised
source: https://github.com/pwndbg/pwndbg/issues/2689
examples:
  match:
    - 'OSError: dlopen(libdemo.dylib): code signature not valid for use in process: library load disallowed by system policy'
  miss:
    - 'demo.app: accepted, source=Notarized Developer ID'
