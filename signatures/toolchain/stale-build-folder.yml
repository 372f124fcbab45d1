version: 1
id: toolchain/stale-build-folder
kind: environment
title: the build folder was configured for another location or generator
confidence: certain
closable: true
proven: true
patterns:
  - 'The current CMakeCache\.txt directory .+ is different than the directory'
  - 'Does not match the generator used previously'
  - 'does not match the source .+ used to generate cache'
  - 'Does not match the (?:platform|toolset) used previously'
  - 'Build data file .+ references functions or classes that don.t exist|Build directory has been generated with Meson version'
  - 'configure: error: (?:changes in the environment can compromise the build|source directory already configured)'
cause: The build folder keeps paths and tools from its first run, and they no longer hold.
check:
  when: { text: 'CMakeCache|generate cache' }
  text: find . -name CMakeCache.txt -exec grep -H ^CMAKE_CACHEFILE_DIR {} + | grep -vF "=$PWD" || echo "none moved"
confirmedBy: '^\./\S*CMakeCache\.txt:CMAKE_CACHEFILE_DIR'
refutedBy:
  output: '^none moved$'
  when: { text: 'is different than' }
fix:
  - when: { text: 'configure: ' }
    text: Run `make distclean`, then configure again.
  - Delete the build folder, and any folder of fetched dependencies such as `.deps`, then configure again.
projectBugIf: the build folder came with our source
examples:
  match:
    - 'CMake Error: The current CMakeCache.txt directory /a/build/CMakeCache.txt is different than the directory /b/build where CMakeCache.txt was created.'
  miss:
    - -- Configuring done
  confirm: ./build/CMakeCache.txt:CMAKE_CACHEFILE_DIR:INTERNAL=/b/build
  refute: none moved
