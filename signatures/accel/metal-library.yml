version: 1
id: accel/metal-library
kind: environment
title: the Metal shaders could not be found or compiled
confidence: possible
patterns:
  - 'ggml_metal\w*: error: .*(?:MTLLibraryErrorDomain|NSCocoaErrorDomain Code=2\d\d)'
cause: The Metal back end needs its shader file beside the program or embedded in it, and a macOS and Xcode recent enough to compile it.
check: sw_vers; xcrun -sdk macosx metal --version
fix: Update macOS, install the full Xcode, and rebuild from a clean tree with `-DGGML_METAL_EMBED_LIBRARY=ON`. `-DGGML_METAL=OFF` runs on the CPU.
projectBugIf: a clean build fails on a current macOS
examples:
  match:
    - 'ggml_metal_init: error: Error Domain=MTLLibraryErrorDomain Code=3 "program_source:3:10: fatal error"'
  miss:
    - 'ggml_metal_init: found device: Apple M2'
