version: 1
id: python/conda-not-ready
kind: environment
title: conda has no such environment
confidence: likely
patterns:
  - 'EnvironmentNameNotFound: Could not find conda environment|EnvironmentLocationNotFound: Not a conda environment'
cause: No conda environment has this name. The step that creates it was skipped or failed.
fix: See the names with `conda env list`, or create the environment and watch for errors.
projectBugIf: our own script runs that command
source: https://github.com/polimi-ispl/icpr2020dfdc/issues/75
examples:
  match:
    - log: 'EnvironmentNameNotFound: Could not find conda environment: demo'
      says: conda env list
  miss:
    - 'CondaError: KeyboardInterrupt'
