version: 1
id: hub/vocabulary-download
kind: environment
title: the tokenizer's vocabulary could not be downloaded
confidence: likely
proven: true
patterns:
  - 'error downloading or loading vocab file'
  - 'HTTPSConnectionPool\(host=''openaipublic\.blob\.core\.windows\.net'', port=443\): (?:Max retries exceeded|Read timed out)'
unless:
  - text: 'CERTIFICATE_VERIFY_FAILED|ProxyError'
cause: This tokenizer fetches its vocabulary on first use, from another host than the model hub. A local copy of the model does not include it.
check: env | grep '^TIKTOKEN'
fix:
  - when: { text: 'openaipublic' }
    text: Load the tokenizer once on a machine that is online, with `TIKTOKEN_CACHE_DIR` set. Then copy that folder here, and set the variable to it.
  - Let the server reach the internet once. Or copy `o200k_base.tiktoken` and `cl100k_base.tiktoken` to a folder, and set `TIKTOKEN_ENCODINGS_BASE` to it.
projectBugIf: the machine is online, or that variable already points at the files
examples:
  match:
    - 'openai_harmony.HarmonyError: error downloading or loading vocab file: failed to download or load vocab file'
  miss:
    - 'openai_harmony.HarmonyError: Unexpected token 12606 while expecting start token 200006'
