version: 1
id: dotnet/component-missing
kind: environment
title: a workload or targeting pack that the project needs is not installed
confidence: likely
closable: true
proven: true
patterns:
  - 'NETSDK1147: '
  - 'error MSB3644: The reference assemblies for (?:framework ")?\.NETFramework,Version=v(?P<framework>\d[\d.]*\d)'
cause: The SDK leaves out what only some projects need, such as the mobile workloads and .NET Framework's reference assemblies.
fix:
  - Install the .NET Framework {{framework}} Developer Pack, or reference the package `Microsoft.NETFramework.ReferenceAssemblies`.
  - Run `dotnet workload restore` in the project's folder.
projectBugIf: our package makes your project need a workload that it does not use
source: .NET SDK 10.0, given a target whose workload is absent
examples:
  match:
    - '/sdk/ImportWorkloads.targets(38,5): error NETSDK1147: To build this project, the following workloads must be installed: android'
    - log: '/sdk/Common.targets(1229,5): error MSB3644: The reference assemblies for .NETFramework,Version=v4.6.2 were not found.'
      says: 4.6.2 Developer Pack
  miss:
    - Successfully installed workload(s) android.
