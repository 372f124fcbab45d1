version: 1
id: jvm/android-sdk
kind: environment
title: the Android SDK or one of its parts is not set up
confidence: likely
closable: true
patterns:
  - 'SDK location not found'
  - '(?:NDK not configured|No version of NDK matched|NDK is not installed)'
  - '[Ff]ailed to find (?:target with hash string|Build Tools revision)'
  - 'You have not accepted the license agreements of the following SDK'
  - 'No toolchains found in the NDK toolchains folder'
  - 'Minimum supported Gradle version is'
keepOpenIf:
  - text: 'No toolchains found|Minimum supported Gradle'
cause: The build needs particular versions of the Android tools, and cannot find them on this machine.
check: echo $ANDROID_HOME; sdkmanager --list_installed
fix: >-
  Set `ANDROID_HOME`, install the version that the message names, and accept its licence with `sdkmanager
  --licenses`. Build with the project's `./gradlew`.
examples:
  match:
    - SDK location not found. Define location with sdk.dir in the local.properties file.
    - 'Error: No toolchains found in the NDK toolchains folder for ABI with prefix: mips64el-linux-android'
  miss:
    - sdk.dir=/opt/android
