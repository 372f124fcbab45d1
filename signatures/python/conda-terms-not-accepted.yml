version: 1
id: python/conda-terms-not-accepted
kind: environment
title: the terms of conda's default channels have not been accepted
confidence: likely
proven: true
patterns:
  - 'CondaToSNonInteractiveError: '
cause: Anaconda's default channels need their terms of service accepted before use.
fix: Run the `conda tos accept` commands that the message gives, or use only the `conda-forge` channel.
projectBugIf: our own script or Dockerfile runs that command
examples:
  match:
    - 'CondaToSNonInteractiveError: Terms of Service have not been accepted for the following channels.'
  miss:
    - 'CondaError: KeyboardInterrupt'
