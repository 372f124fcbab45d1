version: 1
id: wrapper/no-reason
kind: wrapper
title: 'a program says that it failed, and gives no reason'
patterns:
  - '(?i)^(?:(?:error|fatal): )?[^:]{0,80}\b(?:failed|exited|terminated|stopped|finished|returned|ended|quit)(?: unexpectedly)?[.,:]? \(?(?:with )?(?:an? )?(?:non-zero )?(?:(?:exit|return|error) ?(?:code|status|value)|code|status)[ :=]{1,3}\(?(?:[1-9]\d?|1[01]\d|12[0-58]|25[45]|16\d\d)\)?(?: and signal 0)?\.?$'
  - '(?i)^[^:]{0,80}\bfailed with (?:a non-?zero exit (?:code|status)|(?:error|exit) code:? 0x8[\da-f]{7})\.?$'
  - '(?i)^error: (?:exit (?:code|status) [1-9]\d?|command failed: [\w ./-]+)$'
  - '(?i)^(?:(?:error|fatal): )?(?:the )?(?:\w+ )?(?:install(?:ation|er)?|set-?up|build|update|upgrade|deploy(?:ment)?|start-?up|launch|job|task|step|script|operation|process|migration) (?:has )?failed(?: with (?:error )?0x[\da-f]{8})?[.!]*$'
  - '(?i)^(?:(?:error|fatal): )?(?:oops[,!]? )?(?:something went wrong|an? (?:unknown |unexpected |internal |fatal )?error (?:has )?occurred)[.!]*(?: please try again(?: later)?\.?)?$'
  - '(?i)^(?:(?:error|fatal): )?[^:]{0,80}\b(?:failed|went wrong|error occurred)[^:]{0,60}[.,;!] +(?:please )?(?:see|check|consult|view|refer to) [^:]{0,40}\b(?:logs?|output|journal)\b'
  - '(?i)^(?:(?:error|fatal):? )?(?:\(\w+\) \[[\w.]+\] )?(?:(?:failed to|unable to|could not) (?:start|launch|install|set up|build|deploy|run)|error (?:starting|launching|installing|setting up|building|deploying)) (?:[\w@.-]+ ){0,5}[\w@.-]+[.!]?$'
  - '(?i)^(?:(?:error|fatal):? )?(?:[\w.-]+ ){1,3}failed to (?:start|launch|install|build|deploy)[.!]?$'
  - 'Main process exited, code=exited|Failed with result \x27exit-code\x27|Back-off restarting failed container|marked build as failure'
  - '^Job for \S+ failed because the control process exited'
examples:
  match:
    - 'Installer failed with exit code: 1603'
    - 'Error: The backend process exited with code 1'
    - 'Installation failed.'
    - 'Command PhaseScriptExecution failed with a nonzero exit code'
    - 'Setup failed with error code 0x80070643'
    - 'Error: Failed to start the server'
    - 'Something went wrong. Please try again later.'
    - 'The server failed to start. Check the logs for details.'
  miss:
    - 'Installer failed with exit code 2: the disk is full'
    - 'Worker exited with code 137'
    - 'Installation failed: permission denied'
