version: 1
id: hub/checkpoint-unreadable
kind: environment
title: the checkpoint or archive is empty, cut short or only a Git LFS pointer
confidence: likely
specificity: general
proven:
  - { text: 'INVALID_PROTOBUF|\(truncated file|file signature not found' }
  - { text: 'Ran out of input|was truncated|load key, ''<''', frames: 'torch[/\\]serialization\.py' }
patterns:
  - 'struct\.error: unpack requires a buffer of \d+ bytes|read length must be non-negative or -1'
  - 'UnpicklingError: (?:invalid load key|pickle data was truncated)|BadZipFile: |mmap length is greater than file size|cannot mmap an empty file'
  - 'EOFError: (?:Ran out of input|Compressed file ended before)|tarfile\.ReadError: |gzip: stdin: (?:unexpected end of file|not in gzip format)'
  - 'Unable to (?:synchronously )?open file \((?:file signature not found|truncated file)|INVALID_PROTOBUF|DecodeError: Error parsing message'
unless:
  - text: 'invalid load key, ''v'''
  - frames: 'multiprocessing[/\\]'
doubtedBy:
  - when: { text: 'Ran out of input|struct\.error|DecodeError|invalid load key', not: { frames: 'serialization\.py|convert|onnx|joblib|numpy' } }
    reason: these bytes may have come from a socket or a cache, and not from a download
cause: The reader ran out of data, or found something other than the format's header. A download that broke off, an error page and an LFS pointer all look like this.
check:
  - when: { text: 'BadZipFile' }
    text: python -m zipfile -t FILE 2>/dev/null || echo damaged
  - file -L FILE
confirmedBy: '^damaged$|: (?:empty|HTML document|ASCII text)'
refutedBy: '^Done testing$'
fix: Compare the file's size and checksum with its source, and download it again. In a Git clone, run `git lfs pull`.
projectBugIf: the checksum matches, or our own code wrote the file
examples:
  match:
    - 'zipfile.BadZipFile: File is not a zip file'
    - 'struct.error: unpack requires a buffer of 8 bytes'
  miss:
    - 'struct.error: required argument is not an integer'
  confirm: damaged
  refute: Done testing
