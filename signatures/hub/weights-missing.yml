version: 1
id: hub/weights-missing
kind: environment
title: some of the model's weight files are missing
confidence: likely
closable: true
keepOpenIf:
  - not: { text: '-of-\d{5}\.|referenced in index' }
proven:
  - { text: 'No such file or directory|referenced in index but missing' }
patterns:
  - 'No such file or directory: ["'']?(?P<file>[^"'' ]*\.safetensors)\b'
  - 'No such file or directory: ["'']?[^"'' ]*(?:pytorch_model[\w-]{0,20}\.bin|consolidated\.\d+\.pth)'
  - 'Weight files referenced in index but missing'
  - 'Cannot find any (?:safetensors )?model weights with'
  - 'no file named (?:pytorch_model\.bin|model\.safetensors)'
  - 'does not appear to have (?:a file|files) named \(?''?(?:pytorch_model|model[-.])'
  - 'No such file or directory: ["'']?\S*models--(?P<owner>\w[\w.]*(?:-[\w.]+)*)--(?P<repo>[\w.-]+)[/\\]snapshots\S*\.safetensors\b'
supportedBy:
  - when:
      text: '-\d{5}-of-\d{5}\.'
    reason: the model's index lists this shard, and the copy on disk lacks it
doubtedBy:
  - when:
      text: 'model weights with .(?:\w[\w.-]*/[\w.-]+`|s3:|gs:|/tmp/)'
    reason: the model was named by its hub name or bucket, so fetching the weights was our job
cause: The model's directory or cache entry lacks a weights file that the loader needs. Usually a download stopped early, or a copy or mount left out the files that the cache's links point to.
check:
  - ls -L {{file}} || echo absent
  - ls -lL MODEL_PATH
confirmedBy:
  - output: '^absent$'
    when: { text: '-of-\d{5}\.' }
refutedBy: '^{{file}}$'
fix:
  - Run `hf download {{owner}}/{{repo}}` and let it finish; it fetches only what is missing. Mount or copy the whole cache, including `blobs`, and not only `snapshots`.
  - when: { text: 'Cannot find any|file named|files named' }
    text: Give the folder that holds the weight files themselves. If it has none, finish the download, or merge the adapter or training checkpoint into a whole model first.
  - Download the model again and let it finish, for example with `hf download MODEL`, which fetches only what is missing.
projectBugIf: every file named in the model's index is present
examples:
  match:
    - log: 'FileNotFoundError: No such file or directory: "/data/hub/models--acme--tiny/snapshots/0a1b/model-00002-of-00004.safetensors"'
      says: hf download acme/tiny
      verdict: environment
    - 'RuntimeError: Cannot find any model weights with `/models/tiny`'
    - 'RuntimeError: Cannot find any model weights with `acme/tiny`'
  miss:
    - 'FileNotFoundError: [Errno 2] No such file or directory: ''prompts.json'''
  confirm: absent
  refute: /data/hub/models--acme--tiny/snapshots/0a1b/model-00002-of-00004.safetensors
