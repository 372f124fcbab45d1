version: 1
id: toolchain/windows-sdk-missing
kind: environment
title: Microsoft's compiler cannot find the Windows SDK or its own libraries
confidence: likely
proven: true
patterns:
  - 'Cannot open include file: ''(?:stdio|stddef|stdlib|corecrt|crtdefs|io|windows|basetsd)\.h'''
  - 'cannot open (?:input )?file ''(?i:kernel32|msvcrtd?|ucrtd?|libcmt)\.lib'''
cause: The SDK is a separate part of Visual Studio, and only a developer prompt tells the compiler where it is.
check: where.exe cl rc
fix: Add the Windows SDK in the Visual Studio Installer, and build from the "x64 Native Tools Command Prompt".
projectBugIf: a small program compiles in the same terminal
examples:
  match:
    - log: "a.c(1): fatal error C1083: Cannot open include file: 'stdio.h': No such file or directory"
      says: Windows SDK
    - "LINK : fatal error LNK1181: cannot open input file 'kernel32.lib'"
  miss:
    - "a.c(1): fatal error C1083: Cannot open include file: 'unistd.h': No such file or directory"
