version: 1
id: jvm/heap-limit
kind: environment
title: the JVM's memory setting does not fit the job
confidence: possible
proven:
  - { text: 'Could not reserve|heap size' }
patterns:
  - 'OutOfMemoryError: (?:Java heap space|GC overhead limit|Metaspace|PermGen space)'
  - 'Could not reserve enough space for .*object heap'
  - 'Invalid (?:maximum|initial) heap size: -Xm|Initial heap size set to a larger value than the maximum'
supportedBy:
  - when: &tooHigh
      text: 'Could not reserve|heap size'
    reason: the JVM stops before it runs any of the project's code
cause:
  - when: *tooHigh
    text: The heap that was asked for is more than this JVM can have. A 32-bit Java manages less than 2 GB.
  - The JVM has a fixed maximum, which is too low for this job.
check: java -XshowSettings:vm -version 2>&1 | grep -E 'Max. Heap|VM \('
confirmedBy:
  - { output: 'Max\. Heap Size.*: (?:\d\d?|[1-4]\d\d)\.\d+M$', when: { text: 'Java heap space|GC overhead' } }
  - { output: 'Client VM \(', when: *tooHigh }
refutedBy:
  output: 'Max\. Heap Size.*: (?:[89]|\d{2,})\.\d+G$'
  when:
    text: 'Java heap space|GC overhead'
    not: { nearby: '(?i)gradle|java .*-Xmx' }
fix:
  - when: *tooHigh
    text: Use a 64-bit Java, or lower `-Xmx` and `-Xms`.
  - when: { text: 'Metaspace' }
    text: Raise `-XX:MaxMetaspaceSize`. For Gradle, put it in `org.gradle.jvmargs`.
  - Raise `-Xmx` to suit the machine. For Gradle, put it in `org.gradle.jvmargs`, and for Maven in `MAVEN_OPTS`.
projectBugIf: a small input does this, or memory grows however high the limit is
examples:
  match:
    - 'java.lang.OutOfMemoryError: Java heap space'
  miss:
    - java -Xmx4g -jar demo.jar
  confirm: 'Max. Heap Size (Estimated): 247.50M'
  refute: 'Max. Heap Size (Estimated): 15.62G'
