version: 1
id: hub/weights-damaged
kind: environment
title: a weights file is incomplete or damaged
confidence: likely
closable: true
keepOpenIf:
  - text: 'failed locating|Unable to load weights'
proven:
  - { not: { text: 'failed locating|Unable to load weights' } }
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
  - 'checksum does not (?:not )?match\. Please retry loading the model|digest mismatch, file must be downloaded again'
supportedBy:
  - when: { text: 'Incomplete|incomplete|HeaderTooSmall|header too small|load key, ''v''|git-lfs|central directory' }
    reason: the file is shorter than its own format says
cause:
  - when:
      text: 'HeaderTooLarge|header too large|load key, ''v''|git-lfs'
    text: The file does not hold weights. Most often it is the small text pointer that `git clone` leaves when Git LFS is not installed.
  - The file is shorter than its own index says, or its contents are garbled. An interrupted download or copy, or a full disk, does this.
check: ls -lL MODEL_PATH
confirmedBy: '\s\d{1,3} \w+ +\d+ +[\d:]+ \S+\.(?:safetensors|bin|pth?|ckpt|gguf)$'
fix: Compare the file sizes and checksums with those on the model's page, and download the ones that differ again. In a Git clone, run `git lfs pull`.
projectBugIf: the checksums match, or our own tool wrote the file
source: llama.cpp b9222, the messages of libllama
examples:
  match:
    - log: 'safetensors_rust.SafetensorError: Error while deserializing header: HeaderTooLarge'
      says: Git LFS
    - 'safetensors_rust.SafetensorError: Error while deserializing header: MetadataIncompleteBuffer'
    - 'RuntimeError: PytorchStreamReader failed reading zip archive: failed finding central directory'
  miss:
    - 'RuntimeError: Error while serializing: some tensors share memory'
  confirm: '-rw-r--r-- 1 me me 135 Jan  1 10:00 model.safetensors'
