version: 1
id: hub/token-invalid
kind: usage
title: the Hugging Face token is missing or no longer valid
confidence: likely
closable: true
keepOpenIf:
  - text: '401 Client Error'
proven:
  - { text: 'Invalid user token|Invalid credentials|is expired' }
patterns:
  - 'Invalid user token\.'
  - 'Invalid credentials in Authorization header'
  - 'LocalTokenNotFoundError: '
  - '401 Client Error: Unauthorized for url: https://huggingface\.co'
  - 'User Access Token "[^"]*" is expired'
supportedBy:
  - when: { text: 'Invalid user token|Invalid credentials|is expired' }
    reason: the Hub names the token itself as the trouble
doubtedBy:
  - when:
      text: 'LocalTokenNotFoundError'
    reason: the calling code demands a token, which a public model does not need
cause: The hub did not accept this request's credentials. An old token in `HF_TOKEN` takes priority over a newer login.
check: hf auth whoami
confirmedBy: 'Not logged in|Invalid user token|is expired'
refutedBy: '^user[:=] *\S'
fix: Create a new read token, then run `hf auth login` or update `HF_TOKEN`. Please do not paste the token here.
projectBugIf: the same token works with `hf download`
links:
  - https://huggingface.co/docs/huggingface_hub/quick-start
source: huggingface/huggingface_hub, src/huggingface_hub/hf_api.py
examples:
  match:
    - 'requests.exceptions.HTTPError: Invalid user token.'
    - 'requests.exceptions.HTTPError: 401 Client Error: Unauthorized for url: https://huggingface.co/acme/tiny/resolve/main/config.json'
    - 'huggingface_hub.errors.LocalTokenNotFoundError: Token is required (`token=True`), but no token found.'
  miss:
    - 'requests.exceptions.HTTPError: 401 Client Error: Unauthorized for url: http://localhost:8000/v1/models'
  confirm: Not logged in
  refute: 'user:  someone'
