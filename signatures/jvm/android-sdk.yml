version: 1
id: jvm/android-sdk
kind: environment
title: the Android SDK or one of its parts is not set up
confidence: likely
closable: true
proven:
  - { text: 'SDK location|licen[sc]e|NDK (?:not configured|is not installed|at )|No version of NDK|ailed to find' }
patterns:
  - 'SDK location not found'
  - 'NDK not configured|No version of NDK matched|NDK is not installed|NDK at \S+ did not have a source\.properties'
  - '[Ff]ailed to find (?:target with hash string|Build Tools revision)'
  - 'You have not accepted the license agreements of the following SDK|Failed to install the following Android SDK packages as some licences'
  - 'No toolchains found in the NDK toolchains folder'
  - 'Minimum supported Gradle version is (?P<gradle>\d[\d.]*\d)'
supportedBy:
  - when:
      text: 'SDK location|licen[sc]e'
    reason: the place and licences of the SDK are settings of each machine
keepOpenIf:
  - text: 'No toolchains found|Minimum supported Gradle'
  - { text: 'NDK|ailed to find' }
cause: The build needs particular versions of the Android tools, and cannot find them on this machine.
check: echo $ANDROID_HOME; sdkmanager --list_installed
fix:
  - Use Gradle {{gradle}} or later, by building with the project's `./gradlew` or raising the version in `gradle-wrapper.properties`.
  - when: { text: 'SDK location' }
    text: Set `ANDROID_HOME` to the SDK's folder, or name that as `sdk.dir` in `local.properties`.
  - when: { text: 'licen[sc]e' }
    text: Run `sdkmanager --licenses`.
  - when: { text: 'No toolchains found' }
    text: This NDK is newer than the Android Gradle plug-in. Upgrade the plug-in, or install an NDK from its time.
  - Install the version that the message names with the SDK Manager.
source: https://github.com/cgeo/cgeo/issues/6195
examples:
  match:
    - SDK location not found. Define location with sdk.dir in the local.properties file.
    - 'Error: No toolchains found in the NDK toolchains folder for ABI with prefix: mips64el-linux-android'
  miss:
    - sdk.dir=/opt/android
