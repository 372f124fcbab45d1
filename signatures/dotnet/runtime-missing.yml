version: 1
id: dotnet/runtime-missing
kind: environment
title: the .NET runtime that the program needs is not installed
confidence: likely
closable: true
proven: true
patterns:
  - 'You must install (?:or update )?\.NET(?: Desktop Runtime)? to run this application'
  - 'It was not possible to find any compatible framework version'
  - 'The (?:specified )?framework ''Microsoft\.\w+\.App'', version ''[\w.-]+''(?: \(\w+\))? was not found'
  - 'The required library (?:lib)?hostfxr\.\w+ could not be found'
keepOpenIf:
  - nearby: '(?i)testhost|[/\\]\.?tools[/\\]'
cause: >-
  A .NET program needs a runtime of its own major version and architecture. A later major version does not stand in
  for it by default.
check: dotnet --list-runtimes
fix: >-
  Install the runtime that the message names, from the link in it. If it is installed outside the usual place, set
  `DOTNET_ROOT` to that folder.
projectBugIf: our download is meant to be self-contained, or targets a version that is out of support
source: .NET 10.0's host, given a program for another runtime
examples:
  match:
    - You must install or update .NET to run this application.
  miss:
    - 'Microsoft.NETCore.App 8.0.11 [/usr/share/dotnet/shared/Microsoft.NETCore.App]'
