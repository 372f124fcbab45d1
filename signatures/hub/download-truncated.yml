version: 1
id: hub/download-truncated
kind: environment
title: a model download was interrupted and left a damaged file
confidence: certain
closable: true
proven: true
patterns:
  - 'Consistency check failed: file should be of size'
  - '416 Client Error: Requested Range Not Satisfiable'
  - 'integrity check failed, the download may be incomplete'
cause: The partial file in the cache does not agree with the one on the server, so the download could not be finished or resumed.
check: df -h ~/.cache
fix: Make sure that the disk has room, then fetch the model again with `hf download MODEL --force-download`, or delete its folder from the cache.
projectBugIf: it happens again with an empty cache and a steady connection
source: huggingface/huggingface_hub, src/huggingface_hub/file_download.py
examples:
  match:
    - 'OSError: Consistency check failed: file should be of size 4000000 but has size 1200 (model.safetensors).'
    - 'huggingface_hub.errors.HfHubHTTPError: 416 Client Error: Requested Range Not Satisfiable for url: https://example.com/model.bin'
  miss:
    - 'AssertionError: Consistency check failed for block 3'
