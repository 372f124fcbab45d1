version: 1
id: serving/api-key
kind: usage
title: the client sent no API key, or not the one that the server expects
confidence: likely
closable: true
keepOpenIf:
  - text: 'must be set|Missing credentials|Did not find'
patterns:
  - 'The api_key client option must be set'
  - 'openai\.(?:error\.)?AuthenticationError'
  - 'Incorrect API key provided'
  - 'unauthorized: Invalid API Key|Missing credentials\. Please pass one of|Did not find \w+_api_key, please add an environment variable'
cause: The OpenAI client insists on a key even for a local server. If no base URL is set, it sends the request to OpenAI and not to your server.
check: env | grep -o '^OPENAI_[A-Z_]*'
fix: Set `base_url` to your server, ending in `/v1`, and `api_key` to the server's key, or to any text if it has none. Please do not paste the key here.
projectBugIf: the same key and address work with `curl`
examples:
  match:
    - 'openai.AuthenticationError: Error code: 401 - {''error'': ''Unauthorized''}'
  miss:
    - 'openai.APIConnectionError: Connection error.'
