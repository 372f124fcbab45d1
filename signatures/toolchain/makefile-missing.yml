version: 1
id: toolchain/makefile-missing
kind: environment
title: there is no Makefile in this folder
confidence: likely
patterns:
  - 'No targets specified and no makefile found'
cause: The step that writes the Makefile failed or was skipped, or `make` ran in another folder.
fix: Run the `cmake` or `configure` step and mend its first error. Then run `make` in the folder that it wrote to.
projectBugIf: that step succeeds and writes no Makefile
examples:
  match:
    - log: 'make: *** No targets specified and no makefile found.  Stop.'
      avoids: submodule
  miss:
    - "make: *** No rule to make target 'server'.  Stop."
