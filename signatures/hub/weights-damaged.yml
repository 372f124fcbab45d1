version: 1
id: hub/weights-damaged
kind: environment
title: a weights file is incomplete or damaged
confidence: likely
closable: true
keepOpenIf:
  - text: 'failed locating|Unable to load weights'
patterns:
  - 'Error while deserializing header'
  - 'SafetensorError.{0,60}(?:MetadataIncompleteBuffer|HeaderTooLarge|HeaderTooSmall|InvalidHeader)'
  - 'PytorchStreamReader failed (?:reading|locating)'
  - 'invalid load key, ''v'''
  - 'Unable to load weights from pytorch checkpoint file'
  - 'unexpected EOF, expected \d+ more bytes\. The file might be corrupted'
  - 'You seem to have cloned a repository without having git-lfs installed'
  - 'data is not within the file bounds, model is corrupted or incomplete'
  - 'safetensors.*incomplete metadata, file not fully covered'
cause:
  - when:
      text: 'HeaderTooLarge|header too large|load key, ''v''|git-lfs'
    text: The file does not hold weights. Most often it is the small text pointer that `git clone` leaves when Git LFS is not installed.
  - The file is shorter than its own index says, or its contents are garbled. An interrupted download or copy, or a full disk, does this.
check: ls -lL MODEL_PATH
fix: Compare the file sizes and checksums with those on the model's page, and download the ones that differ again. In a Git clone, run `git lfs pull`.
projectBugIf: the checksums match, or our own tool wrote the file
examples:
  match:
    - log: 'safetensors_rust.SafetensorError: Error while deserializing header: HeaderTooLarge'
      says: Git LFS
    - 'safetensors_rust.SafetensorError: Error while deserializing header: MetadataIncompleteBuffer'
    - 'RuntimeError: PytorchStreamReader failed reading zip archive: failed finding central directory'
  miss:
    - 'RuntimeError: Error while serializing: some tensors share memory'
