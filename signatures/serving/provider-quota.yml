version: 1
id: serving/provider-quota
kind: environment
title: the API account has no credit left
confidence: likely
closable: true
proven: true
patterns:
  - 'You exceeded your current quota|Your credit balance is too low|Error code: 402 - .{0,60}Insufficient Balance'
  - 'This request requires more credits|Insufficient credits\. Add more'
unless:
  # Gemini uses OpenAI's words for its limits per minute and per day.
  - text: '(?i)gemini|google|RESOURCE_?EXHAUSTED'
keepOpenIf:
  - not: { text: 'insufficient_quota|credit balance|Insufficient' }
supportedBy:
  - when: { text: 'insufficient_quota|credit balance|Insufficient Balance' }
    reason: the provider says that the account has no credit left
cause: The provider refused the request because of the account's plan or balance.
fix: Add credit to the API account, which is billed apart from any chat subscription, or use another key.
projectBugIf: we send far more requests than the task needs
source: https://developers.openai.com/docs/guides/error-codes
examples:
  match:
    - 'openai.RateLimitError: Error code: 429 - You exceeded your current quota, please check your plan and billing details.'
  miss:
    - 'openai.BadRequestError: Error code: 400 - invalid role'
    - 'google.api_core.exceptions.ResourceExhausted: 429 You exceeded your current quota, please check your plan and billing details.'
