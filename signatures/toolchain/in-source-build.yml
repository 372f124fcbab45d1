version: 1
id: toolchain/in-source-build
kind: usage
title: CMake was run in the source folder itself
confidence: certain
closable: true
proven: true
patterns:
  - '(?i)in-source builds? (?:are|is) not (?:allowed|supported|permitted)'
cause: This project must be configured in a folder of its own. The failed run leaves a cache that repeats the error.
fix: Delete `CMakeCache.txt` and `CMakeFiles` from the source folder, then run `cmake -S . -B build`.
projectBugIf: our instructions or scripts configure in the source folder
source: opencv/opencv, CMakeLists.txt
examples:
  match:
    - |
      CMake Error at CMakeLists.txt:11 (message):
        FATAL: In-source builds are not allowed.
  miss:
    - '-- Build files have been written to: /src/build'
