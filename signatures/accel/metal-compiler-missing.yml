version: 1
id: accel/metal-compiler-missing
kind: environment
title: Apple's Metal shader compiler is not installed
confidence: certain
proven: true
patterns:
  - 'unable to find utility \\?"metal\\?"'
  - 'cannot execute tool \\?''metal\\?'' due to missing Metal Toolchain'
cause:
  - when:
      text: 'missing Metal Toolchain'
    text: From Xcode 26, the shader compiler is a separate download.
  - The shader compiler comes with the full Xcode. The Command Line Tools do not have it.
check: xcode-select -p; xcrun -sdk macosx metal --version
fix:
  - when:
      text: 'missing Metal Toolchain'
    text: Run `xcodebuild -downloadComponent MetalToolchain`, and build again.
  - Install Xcode, select it with `sudo xcode-select --switch /Applications/Xcode.app`, and build again.
projectBugIf: '`xcrun -sdk macosx metal --version` works in the same shell'
examples:
  match:
    - log: 'xcrun: error: unable to find utility "metal", not a developer tool or in PATH'
      says: xcode-select --switch
      avoids: GGML
    - log: 'error: cannot execute tool ''metal'' due to missing Metal Toolchain; use: xcodebuild -downloadComponent MetalToolchain'
      says: separate download
  miss:
    - 'xcrun: error: unable to find utility "simctl", not a developer tool or in PATH'
