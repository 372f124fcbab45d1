version: 1
id: jvm/runtime-too-new
kind: environment
title: a tool or library is older than this Java version
confidence: likely
proven:
  # A library that cannot read newer classes is usually its own project's to fix. An old Gradle or Lombok only needs an older JDK.
  - { text: 'groovy|semantic analysis|General error during|determine java version|JCTree|TypeTag' }
  - { text: 'major version', nearby: 'groovyjarjarasm' }
patterns:
  - 'Unsupported class file major version \d'
  - 'Could not determine java version from '''
  - 'InaccessibleObjectException'
  - 'does not (?:"opens|export) [\w.]+"? to unnamed module'
  - 'module (?P<module>[\w.]+) does not "opens (?P<opened>[\w.]+)"'
  - '(?:NoClassDefFoundError|ClassNotFoundException): javax[./]xml[./]bind'
  - '(?:Source|Target) option [\d.]+ is no longer supported'
  - 'JCTree\$JCImport does not have member field|com\.sun\.tools\.javac\.code\.TypeTag :: UNKNOWN'
  - 'Could not initialize class org\.codehaus\.groovy\.(?:vmplugin\.v7\.Java7|reflection\.ReflectionCache)'
  - 'ClassLoaders\$AppClassLoader cannot be cast to (?:class )?java\.net\.URLClassLoader'
cause: >-
  Newer Java releases change the class format and close off internals that older build tools and libraries relied on.
check: java -version
fix:
  - when: { text: 'jdk\.compiler|JCTree|TypeTag' }
    text: Upgrade Lombok, or whichever annotation processor is in the trace, or build with an older JDK.
  - Upgrade the library in the trace, or start Java with `--add-opens {{module}}/{{opened}}=ALL-UNNAMED`.
  - when: { text: 'groovy|semantic analysis|General error during|determine java version' }
    text: &gradle This Gradle predates your JDK. Point `JAVA_HOME` at an older JDK, or upgrade the Gradle wrapper.
  - when: { text: 'major version', nearby: 'groovyjarjarasm' }
    text: *gradle
  - Run it with the Java version that the instructions name, or upgrade the tool or library in the trace.
projectBugIf: we pin that tool and list your Java version as supported
source: OpenJDK 17's javac and java.lang.reflect.AccessibleObject
examples:
  match:
    - 'java.lang.IllegalArgumentException: Unsupported class file major version 65'
    - log: 'java.lang.reflect.InaccessibleObjectException: Unable to make field accessible: module java.base does not "opens java.util" to unnamed module @1b'
      says: --add-opens java.base/java.util=ALL-UNNAMED
    - log: |
        java.lang.IllegalArgumentException: Unsupported class file major version 65
            at groovyjarjarasm.asm.ClassReader.<init>(ClassReader.java:199)
      says: 'This Gradle predates'
  miss:
    - 'major version: 65'
