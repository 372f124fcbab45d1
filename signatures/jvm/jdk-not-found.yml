version: 1
id: jvm/jdk-not-found
kind: environment
title: no JDK was found
confidence: certain
closable: true
proven: true
patterns:
  - 'JAVA_HOME is (?:set to an invalid directory|not set|not defined correctly)'
  - 'JAVA_HOME environment variable is not defined correctly'
  - 'No compiler is provided in this environment'
  - 'Could not find tools\.jar'
  - 'Unable to locate a Java Runtime'
  - 'Cannot find a Java installation on your machine'
  - 'No matching toolchains found for requested specification|No locally installed toolchains match'
  - 'Toolchain installation ''[^'']+'' does not provide the required capabilities: \[JAVA_COMPILER'
  - 'Value ''[^'']+'' given for org\.gradle\.java\.home Gradle property is invalid|The supplied javaHome seems to be invalid'
keepOpenIf:
  - text: &toolchain 'toolchains? |Java installation on your machine|tools\.jar|org\.gradle\.java\.home'
cause:
  - when: &exact { text: 'toolchains (?:found|match)|Java installation on your machine' }
    text: The build asks for one particular Java version, and no JDK of that version is installed.
  - '`JAVA_HOME` is unset, names a folder that is gone, or names a run-time without the compiler.'
check: '"${JAVA_HOME:+$JAVA_HOME/bin/}javac" -version || echo "no JDK"'
confirmedBy: '^no JDK$'
refutedBy:
  output: '^javac \d'
  when:
    not: { text: *toolchain }
fix:
  - when: *exact
    text: Install a JDK of the version that the message names, beside any that you have.
  - when: { text: 'org\.gradle\.java\.home' }
    text: Remove `org.gradle.java.home` from `gradle.properties`, or set it to a JDK on this machine.
  - Install a JDK and set `JAVA_HOME` to its top folder, not to `bin`.
projectBugIf: our own image or script sets it
examples:
  match:
    - 'ERROR: JAVA_HOME is set to an invalid directory: /usr/lib/jvm/old'
  miss:
    - JAVA_HOME=/usr/lib/jvm/default
  confirm: no JDK
  refute: javac 17.0.9
