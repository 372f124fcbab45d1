version: 1
id: jvm/offline-mode
kind: usage
title: the build is in offline mode, and a dependency has not been downloaded yet
confidence: certain
closable: true
proven: true
patterns:
  - 'Cannot access \S+ \(\S+\) in offline mode'
  - 'No cached version (?:of \S+ )?available for offline mode'
cause: In offline mode Maven and Gradle use only what is already in their cache.
check:
  when: { text: 'Cannot access' }
  text: grep -s '<offline>true' ~/.m2/settings.xml || echo "not in the settings"
confirmedBy: '^\s*(?:<settings>)?<offline>true'
refutedBy: '^not in the settings$'
fix: Build once without `-o` or `--offline`, and with any offline setting in `settings.xml` or your IDE turned off.
projectBugIf: our own script passes that option
examples:
  match:
    - '[ERROR] Cannot access central (https://repo.example.com/maven2) in offline mode and the artifact com.example:demo:jar:1.0 has not been downloaded from it before.'
    - '> No cached version of com.example:demo:1.0 available for offline mode.'
  miss:
    - '[INFO] Maven is running in offline mode'
  confirm: '<offline>true</offline>'
  refute: not in the settings
