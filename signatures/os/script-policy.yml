version: 1
id: os/script-policy
kind: environment
title: PowerShell's execution policy forbids the script
confidence: certain
closable: true
proven: true
patterns:
  - '(?:running|execution of) scripts is disabled on this system|因为在此系统上禁止运行脚本|\.ps1 is not digitally signed'
keepOpenIf:
  - text: 'digitally signed'
cause: >-
  By default, Windows PowerShell runs no scripts, including those that start npm's tools and Python's virtual
  environments.
check: Get-ExecutionPolicy
confirmedBy: '^(?:Restricted|AllSigned)$'
refutedBy: '^(?:Unrestricted|Bypass)$'
fix:
  - when:
      text: 'digitally signed'
    text: If you trust the script, run `Unblock-File` on it.
  - Run `Set-ExecutionPolicy -Scope CurrentUser RemoteSigned`. On a managed computer, ask your administrator.
projectBugIf: our own program starts that script
source: https://github.com/PowerShell/vscode-powershell/issues/4881
examples:
  match:
    - 'demo : File C:\tools\demo.ps1 cannot be loaded because running scripts is disabled on this system.'
  miss:
    - Running scripts for demo 1.0
  confirm: Restricted
  refute: Bypass
