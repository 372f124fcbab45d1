version: 1
id: jvm/runtime-too-old
kind: environment
title: the code was built for a newer Java than the one running
confidence: likely
proven: true
patterns:
  - 'has been compiled by a more recent version of the Java Runtime'
  - 'Unsupported major\.minor version'
  - 'UnsupportedClassVersionError'
  - 'class file has wrong version [\d.]+, should be'
  - 'invalid (?:target|source) release: (?P<neededVersion>\d[\d.]*)'
  - 'release version (?P<neededVersion>\d+) not supported'
  - 'requires (?:Java|JVM) (?P<neededVersion>\d+) (?:or later )?to run'
  - 'requires at least JVM runtime version (?P<neededVersion>\d+)'
  - 'invalid flag: --release'
supportedBy:
  - when:
      text: 'release|to run|at least'
    reason: the build states the Java version that it needs
cause:
  - This needs Java {{neededVersion}}, and an older one is running.
  - when: { text: 'version 55\.0' }
    text: This needs Java 11, and an older one is running.
  - when: { text: 'version 61\.0' }
    text: This needs Java 17, and an older one is running.
  - when: { text: 'version 65\.0' }
    text: This needs Java 21, and an older one is running.
  - when: { text: 'version 69\.0' }
    text: This needs Java 25, and an older one is running.
  - Java cannot run or produce classes for a later version than its own. Take 44 from a class file version to get the Java version.
check: java -version; echo $JAVA_HOME
confirmedBy:
  output: '^(?:openjdk|java) version "'
  when: { compare: java < neededVersion }
fix: Install a JDK of that version or a later one, and point `JAVA_HOME`, `PATH` and your IDE at it.
projectBugIf: we list your Java version as supported
source: OpenJDK 17's javac and class loader, given a later release
examples:
  match:
    - log: 'error: invalid target release: 21'
      says: needs Java 21
    - log: 'java.lang.UnsupportedClassVersionError: demo/Main has been compiled by a more recent version of the Java Runtime (class file version 61.0)'
      says: needs Java 17
    - 'Dependency requires at least JVM runtime version 21. This build uses a Java 17 JVM.'
    - log: 'Android Gradle plugin requires Java 17 to run. You are currently using Java 11.'
      verdict: environment
    - log: 'java.lang.UnsupportedClassVersionError: demo/Main has been compiled by a more recent version of the Java Runtime (class file version 69.0), this version of the Java Runtime only recognizes class file versions up to 65.0'
      says: 'needs Java 25'
  miss:
    - openjdk version "17.0.9"
  confirm: openjdk version "17.0.9" 2023-10-17
