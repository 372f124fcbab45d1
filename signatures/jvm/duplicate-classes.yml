version: 1
id: jvm/duplicate-classes
kind: environment
title: the same library is in the build twice
confidence: likely
closable: true
patterns:
  - 'Duplicate class \S+ found in modules'
  - 'Multiple dex files define'
  - 'Program type already present: '
  - 'more than one library with package name'
  - 'ZipException: duplicate entry: '
keepOpenIf:
  - text: 'Duplicate class|Program type'
cause: >-
  Two dependencies contain the same classes, for example a local copy and a published one, or an old and a renamed
  artifact.
check: ./gradlew dependencies
fix: Remove or exclude one of the two, then rebuild from clean.
projectBugIf: our artifact bundles another library's classes
examples:
  match:
    - Duplicate class com.example.Util found in modules a-1.0.jar and b-2.0.jar
    - 'Error: Program type already present: com.example.Util'
  miss:
    - Duplicate key found in map
