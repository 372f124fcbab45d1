version: 1
id: serving/api-key
kind: usage
title: the server does not accept the API key
confidence: likely
proven:
  - &named { text: 'Incorrect API key provided|invalid x-api-key|API key not valid|Your api key' }
patterns:
  - 'openai\.(?:error\.)?AuthenticationError'
  - 'Incorrect API key provided|unauthorized: Invalid API Key'
  - '(?:anthropic|litellm(?:\.exceptions)?|groq)\.AuthenticationError|invalid x-api-key|API key not valid\. Please pass a valid API key'
  - 'Authentication Fails, Your api key'
  - 'Access denied due to invalid subscription key or wrong API endpoint'
unless:
  - text: 'must be set|Missing credentials|Could not resolve auth|No auth credentials|No API key provided'
supportedBy:
  - when: *named
    reason: the provider received a key, and says that it is not one of its own
cause: The server refused the key. It is mistyped or revoked, or it belongs to another provider than the one that the base URL names.
check: env | grep -oE '^[A-Z_]+(API_KEY|BASE_URL|API_BASE)' || echo none
fix: Set the key and the base URL of one and the same provider, and check that an old key in your shell does not override them. Please do not paste the key here.
projectBugIf: the same key and address work with `curl`
examples:
  match:
    - 'openai.AuthenticationError: Error code: 401 - {''error'': ''Unauthorized''}'
    - "anthropic.AuthenticationError: Error code: 401 - {'type': 'error', 'error': {'message': 'invalid x-api-key'}}"
  miss:
    - 'openai.APIConnectionError: Connection error.'
