version: 1
id: hub/datasets-version
kind: environment
title: the installed `datasets` does not fit this data set or `fsspec`
confidence: possible
proven: true
patterns:
  - 'Dataset scripts are no longer supported, but found'
  - 'Invalid pattern: ''\*\*'' can only be an entire path component'
  - 'Loading a dataset cached in a LocalFileSystem is not supported'
  - 'ValueError: Feature type ''List'' not found'
supportedBy:
  - when: { text: 'Invalid pattern|LocalFileSystem' }
    reason: current releases of `datasets` no longer fail in this way
cause:
  - when: { text: 'scripts' }
    text: This data set is loaded by a script, and version 4 of `datasets` no longer runs those.
  - The installed `datasets` is older than the `fsspec` beside it, or than the version that wrote this data.
fix:
  - when: { text: 'scripts' }
    text: Run `pip install "datasets<4"`, or use a copy of the data set in Parquet files.
  - Run `python -m pip install --upgrade datasets fsspec`. In a notebook, restart the kernel afterwards.
projectBugIf: our requirements choose this version
source: https://github.com/huggingface/datasets/issues/7693
examples:
  match:
    - log: 'RuntimeError: Dataset scripts are no longer supported, but found squad.py'
      says: datasets<4
    - "ValueError: Invalid pattern: '**' can only be an entire path component"
  miss:
    - "ValueError: Invalid pattern: '['"
