version: 1
id: hub/unreachable
kind: environment
title: the model hub cannot be reached from this machine
confidence: likely
closable: true
keepOpenIf:
  - text: 'hf_transfer|CAS service'
  - { text: 'couldn.t connect|trying to locate|cannot find the requested' }
proven:
  - { text: 'Max retries exceeded|timed out|couldn.t connect to ''https://huggingface' }
patterns:
  - 'We couldn.t connect to ''https://[\w.-]+/?'' to load'
  - 'HTTPSConnectionPool\(host=''[\w.-]{0,40}(?:huggingface\.co|hf\.co|hf-mirror\.com|modelscope\.cn)'', port=443\): (?:Max retries exceeded|Read timed out)'
  - 'An error happened while trying to locate the files? on the Hub'
  - 'Connection error, and we cannot find the requested files in the (?:disk cache|cached path)'
  - 'Connection to huggingface\.co timed out'
  - 'An error occurred while downloading using .hf_transfer.'
  - 'CAS service error'
unless:
  - text: 'CERTIFICATE_VERIFY_FAILED|ProxyError'
supportedBy:
  - when: { text: 'Max retries exceeded|timed out|couldn.t connect to ''https://huggingface' }
    reason: the connection failed before the hub could answer
doubtedBy:
  - when:
      facts:
        command: '_OFFLINE=1|(?:--model(?:-path)?[ =]|serve )/'
    reason: the command asks for offline mode or a local model, so no download should be needed
cause: The files are not cached, and the connection to the hub failed. A firewall, a missing proxy setting or a regional block is the usual reason.
check: curl -sS -m 10 -o /dev/null -w 'status %{http_code}\n' https://huggingface.co
confirmedBy: '^status 000$'
refutedBy:
  - output: '^status 200$'
    when: { not: { text: 'hf_transfer|CAS service|Read timed out' } }
fix:
  - when:
      text: 'hf_transfer|CAS service'
    text: Try again with `HF_HUB_DISABLE_XET=1` and `HF_HUB_ENABLE_HF_TRANSFER=0`. The plain downloader copes better with proxies and mirrors.
  - Set `HTTPS_PROXY`, or set `HF_ENDPOINT` to a mirror that you trust. You can also download the model elsewhere and pass its local path.
projectBugIf: you passed a complete local directory and we still go online
links:
  - https://huggingface.co/docs/huggingface_hub/package_reference/environment_variables
source: huggingface/huggingface_hub, src/huggingface_hub/_snapshot_download.py
examples:
  match:
    - 'OSError: We couldn''t connect to ''https://huggingface.co'' to load the files, and couldn''t find them in the cached files.'
    - 'requests.exceptions.ConnectionError: HTTPSConnectionPool(host=''huggingface.co'', port=443): Max retries exceeded with url: /acme/tiny'
    - log: 'RuntimeError: Data processing error: CAS service error : Reqwest Error'
      says: 'HF_HUB_DISABLE_XET'
    - |
      HF_HUB_OFFLINE=1 vllm serve acme/tiny
      OSError: We couldn't connect to 'https://huggingface.co' to load the files
  miss:
    - 'requests.exceptions.ConnectionError: HTTPConnectionPool(host=''localhost'', port=8000): Max retries exceeded with url: /health'
  confirm: status 000
  refute: status 200
