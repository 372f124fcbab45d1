version: 1
id: jvm/javafx-missing
kind: environment
title: this Java comes without JavaFX
confidence: likely
proven: true
patterns:
  - 'JavaFX runtime components are missing'
  - '(?:NoClassDefFoundError|ClassNotFoundException): javafx[./]'
  - 'Module javafx\.\w+ not found|error: package javafx\.[\w.]+ does not exist'
cause: JavaFX is not part of most Java distributions, and of none of Oracle's since Java 11.
check: java --list-modules | grep javafx.base || echo absent
confirmedBy: '^absent$'
refutedBy: '^javafx\.base@'
fix: Use a JDK that includes JavaFX, or install OpenJFX and pass its folder with `--module-path` and `--add-modules`.
projectBugIf: our package is meant to bring JavaFX with it
source: OpenJDK 17's launcher, in sun/launcher/resources/launcher.properties
examples:
  match:
    - 'Error: JavaFX runtime components are missing, and are required to run this application'
    - 'java.lang.NoClassDefFoundError: javafx/application/Application'
  miss:
    - 'at javafx.base/com.sun.javafx.event.EventUtil.fireEvent(EventUtil.java:49)'
  confirm: absent
  refute: javafx.base@21.0.2
