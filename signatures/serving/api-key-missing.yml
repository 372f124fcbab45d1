version: 1
id: serving/api-key-missing
kind: usage
title: no API key reached the client
confidence: likely
patterns:
  - 'The api_key client option must be set'
  - 'Missing credentials\. Please pass one of|Did not find \w+_api_key, please add an environment variable'
  - 'Could not resolve authentication method\. Expected|No auth credentials found|AuthenticationError: No API key provided'
cause: The client found no key in its settings or its environment. It insists on one even for a local server.
check: env | grep -oE '^[A-Z_]+(API_KEY|BASE_URL|API_BASE)' || echo none
fix: Set the key's variable, such as `OPENAI_API_KEY`, in the shell or `.env` file that starts the program. For a local server, any text will do. Please do not paste the key here.
projectBugIf: you set the key as we describe, or do not use that provider
source: openai/openai-python, src/openai/_client.py
examples:
  match:
    - 'openai.OpenAIError: The api_key client option must be set either by passing api_key to the client or by setting the OPENAI_API_KEY environment variable'
    - 'openai.error.AuthenticationError: No API key provided.'
  miss:
    - 'openai.AuthenticationError: Error code: 401 - Incorrect API key provided'
