version: 1
id: os/antivirus-blocked
kind: environment
title: security software on this machine blocked the file
confidence: likely
patterns:
  - 'file contains a virus or potentially unwanted software|文件包含病毒或潜在的垃圾软件|has been blocked by your antivirus software'
  - 'An Application Control policy has blocked this file|This program is blocked by group policy|was blocked by your organization''s Device Guard policy'
# Smart App Control blocks unsigned files, which the project can sign.
proven:
  - not:
      - text: 'Application Control'
cause: >-
  A virus scanner or an application policy stopped the file, and may have removed it. New and unsigned programs are
  sometimes flagged by mistake.
fix:
  - when:
      text: 'policy'
    text: Ask your administrator to allow the program. On a personal PC, the block comes from Smart App Control.
  - >-
    Compare the file's checksum with that of our release. Only if it matches, update the scanner's definitions, restore
    the file from quarantine and report the false alarm to its vendor.
projectBugIf: our official download is flagged for everyone
source: https://github.com/ScoopInstaller/Extras/issues/3904
examples:
  match:
    - 'OSError: [WinError 225] Operation did not complete successfully because the file contains a virus or potentially unwanted software'
    - log: 'ImportError: DLL load failed while importing _core: An Application Control policy has blocked this file.'
      says: administrator
  miss:
    - No virus was found in the file
