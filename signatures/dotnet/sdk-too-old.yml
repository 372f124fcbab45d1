version: 1
id: dotnet/sdk-too-old
kind: environment
title: the .NET SDK that the project needs is not installed
confidence: certain
closable: true
proven:
  - { not: { text: 'MSB4236' } }
patterns:
  - 'NETSDK1045: .*targeting \.NET (?:Core )?(?P<needed>\d+\.\d+)'
  - 'error NETSDK1(?:045|141|209)\b'
  - 'A compatible (?:installed )?\.NET (?:Core )?SDK (?:was not found|for global\.json version)'
  - 'No \.NET SDKs were found|It was not possible to find any installed \.NET (?:Core )?SDKs'
  - 'error MSB4236: The SDK ''Microsoft\.NET\.Sdk[\w.]*'' specified could not be found'
keepOpenIf:
  - nearby: 'global\.json'
cause:
  - The project targets .NET {{needed}}, and the SDK in use is older.
  - No installed SDK fits the project's target, or the version that its `global.json` pins.
check: dotnet --list-sdks | grep '^{{needed}}' || echo absent
confirmedBy: '^absent$'
fix:
  - >-
    Install the .NET {{needed}} SDK, and update Visual Studio if you build there. If it is installed, look for a
    `global.json` that pins an older one, or another `dotnet` earlier on `PATH`.
  - Install the SDK version that the message or `global.json` names; the runtime alone is not enough.
projectBugIf: our own script or image installed that SDK
source: .NET SDK 10.0, given a later target or another version in global.json
examples:
  match:
    - log: '/sdk/6.0.100/Microsoft.NET.TargetFrameworkInference.targets(144,5): error NETSDK1045: The current .NET SDK does not support targeting .NET 8.0.  Either target .NET 6.0 or lower'
      says: Install the .NET 8.0 SDK
    - A compatible .NET SDK was not found.
  miss:
    - 'warning NETSDK1138: The target framework ''net5.0'' is out of support'
  confirm: absent
