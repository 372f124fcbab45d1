version: 1
id: toolchain/xcode-tools-missing
kind: environment
title: Apple's developer tools are missing or need setting up
confidence: certain
closable: true
patterns:
  - 'xcrun: error: (?:invalid active developer path|unable to find utility|unable to lookup item)'
  - 'No Xcode or CLT version detected'
  - 'tool ''\w+'' requires Xcode, but active developer directory'
  - 'You have not agreed to the Xcode license'
  - 'no such sysroot directory: ''[^'']*\.sdk'
unless:
  - text: '"metal"'
keepOpenIf:
  - text: 'unable to (?:find|lookup)|requires Xcode|sysroot'
# node-gyp prints "requires Xcode" and carries on.
proven:
  - text: 'invalid active developer path|Xcode license'
  - text: 'requires Xcode'
    not:
      - nearby: 'gyp'
cause: >-
  The build needs Apple's compiler tools. A macOS or Xcode update often removes them or leaves the old path selected.
check: xcode-select -p; xcrun --show-sdk-path
confirmedBy: '^xcode-select: error: unable to get active developer'
refutedBy:
  output: '^/\S+/SDKs/MacOSX[\d.]*\.sdk$'
  when: { text: 'invalid active developer path' }
fix:
  - when:
      text: 'requires Xcode|PlatformPath'
    text: Install the full Xcode, then run `sudo xcode-select -s /Applications/Xcode.app`.
  - when:
      text: 'license'
    text: Run `sudo xcodebuild -license`.
  - Run `xcode-select --install`, then build again from an empty build folder.
source: https://github.com/nvm-sh/nvm/issues/1758
examples:
  match:
    - 'xcrun: error: invalid active developer path (/Library/Developer/CommandLineTools)'
    - 'gyp: No Xcode or CLT version detected!'
  miss:
    - Xcode 15.2
  refute: /Library/Developer/CommandLineTools/SDKs/MacOSX.sdk
  confirm: 'xcode-select: error: unable to get active developer directory, use `xcode-select --install`'
