version: 1
id: jvm/archive-damaged
kind: environment
title: a JAR or a downloaded archive is incomplete
confidence: likely
proven:
  - { text: 'error reading|dependency cache' }
  - { nearby: 'org\.gradle\.wrapper' }
patterns:
  - 'Invalid or corrupt jarfile (?P<file>\S+)?'
  - 'error reading (?P<file>\S+\.jar); (?:zip END header not found|error in opening zip file|zip file is empty|invalid LOC header)'
  - 'ZipException: (?:zip END header not found|error in opening zip file|zip file is empty)'
  - 'Gradle''s dependency cache may be corrupt'
supportedBy:
  - when:
      nearby: 'org\.gradle\.wrapper|\.m2[/\\]repository'
    reason: the build tool downloaded the file, before any of the project's code ran
cause: The file is not a whole ZIP archive. A download was cut short, or saved a web page in its place.
check: jar tf {{file}} >/dev/null 2>&1 && echo whole || echo damaged
confirmedBy: '^damaged$'
refutedBy: '^whole$'
fix:
  - when: { nearby: 'org\.gradle\.wrapper' }
    text: Delete `~/.gradle/wrapper/dists`, and run the wrapper again.
  - Delete the file, or its folder in `~/.m2` or `~/.gradle`, and download it again.
projectBugIf: a fresh download of our file is damaged too
examples:
  match:
    - 'Error: Invalid or corrupt jarfile demo.jar'
    - 'error: error reading /home/me/.m2/repository/demo/demo-1.0.jar; zip END header not found'
  miss:
    - 'Error: Unable to access jarfile demo.jar'
  confirm: damaged
  refute: whole
