version: 1
id: jvm/build-plugin-mismatch
kind: environment
title: Gradle, its plug-ins and the libraries are of versions that do not fit together
confidence: possible
proven:
  - { text: 'useAndroidX|only supported starting' }
patterns:
  - 'was compiled with an incompatible version of Kotlin|Could not find method (?:compile|testCompile|implementation|google|jcenter)\(\) for arguments|Inconsistent JVM-target compatibility'
  - 'Manifest merger failed ?: (?:uses-sdk|Attribute)|requires libraries and applications that depend on it to compile against|Namespace not specified\. Specify a namespace|The Android Gradle plugin supports only'
  - 'uses AndroidX dependencies, but the .android\.useAndroidX. property is not enabled|requires core library desugaring to be enabled'
  - 'Invoke-customs are only supported starting with Android O|(?:Default|Static) interface methods are only supported starting with Android N'
doubtedBy:
  - when:
      text: 'Namespace not specified|Could not find method (?:compile|testCompile|jcenter)\('
    reason: the build script uses what newer tools have removed, which its author has to change
cause: A library or build script expects a different Gradle, Android plug-in, Kotlin or SDK level than the project uses.
check: ./gradlew --version
fix:
  - when: { text: 'incompatible version of Kotlin' }
    text: Raise your Kotlin plug-in to the metadata version in the message, or use an older release of the library.
  - when: { text: 'useAndroidX' }
    text: Set `android.useAndroidX=true` in `gradle.properties`.
  - when: { text: 'only supported starting' }
    text: Set `sourceCompatibility` and `targetCompatibility` to 1.8 or later in `compileOptions`.
  - when: { text: 'desugaring' }
    text: Turn on `coreLibraryDesugaringEnabled` and add the `desugar_jdk_libs` dependency.
  - when: { text: 'failed ?: Attribute' }
    text: Name that attribute in `tools:replace` in your manifest, as the message suggests.
  - Raise the version or SDK level that the message names, or use a release of the library from the same period as your build tools.
projectBugIf: our own sample project fails with its wrapper
source: https://github.com/pedroSG94/RootEncoder/issues/1076
examples:
  match:
    - 'Error: Manifest merger failed : uses-sdk:minSdkVersion 14 cannot be smaller than version 21 declared in library'
  miss:
    - 'Task :app:processDebugManifest UP-TO-DATE'
