version: 1
id: serving/provider-model-unavailable
kind: usage
title: the provider does not offer this model to this account
confidence: likely
proven:
  - { text: 'must be verified|territory not supported|User location|specified model ID' }
patterns:
  - 'does not exist or you do not have access to it'
  - 'The API deployment for this resource does not exist'
  - 'Your organization must be verified to '
  - 'Country, region, or territory not supported|User location is not supported for the API use'
  - 'You don.t have access to the model with the specified model ID'
  - 'LLM Provider NOT provided\. Pass in the LLM provider'
cause:
  - when: { text: 'territory|location' }
    text: The provider does not serve the region that the request came from.
  - when: { text: 'LLM Provider' }
    text: LiteLLM picks the provider from a prefix of the model's name, and this name has none that it knows.
  - The name is wrong for this endpoint, or the account has not been given access to the model.
fix:
  - when: { text: 'territory|location' }
    text: Use a provider that serves your region, or a local model.
  - when: { text: 'LLM Provider' }
    text: Put the provider before the name, as in `ollama/NAME`, or `openai/NAME` for any compatible server.
  - when: { text: 'deployment' }
    text: On Azure, give the name of your deployment as the model, with the endpoint of the resource that holds it.
  - Choose a model that the provider lists for your account, or request access to this one. If it is another provider's model, set that provider's base URL.
projectBugIf: the name is our default, and you cannot change it
source: https://developers.openai.com/docs/guides/error-codes
examples:
  match:
    - 'openai.NotFoundError: Error code: 404 - The model `gpt-4` does not exist or you do not have access to it.'
    - log: 'litellm.BadRequestError: LLM Provider NOT provided. Pass in the LLM provider you are trying to call.'
      says: ollama/NAME
  miss:
    - 'openai.NotFoundError: The model `tiny` does not exist.'
