version: 1
id: serving/provider-rate-limit
kind: environment
title: the API account has hit its rate limit
confidence: likely
patterns:
  - 'Rate limit reached for \S|Resource has been exhausted \(e\.g\. check quota\)'
  - 'would exceed (?:the rate limit for your organization|your organization.s (?:maximum usage|rate limit))'
  - 'Request too large for \S+ .{0,60}on tokens per min'
  - 'You exceeded your current quota'
unless:
  - text: 'You exceeded your current quota'
    not: { text: '(?i)gemini|google|RESOURCE_?EXHAUSTED' }
cause: The provider limits the requests and tokens that an account may use in a minute or a day.
fix: Wait, and send fewer or smaller requests at once. A higher usage tier or another model has higher limits.
projectBugIf: we send far more requests than the task needs, or do not retry
source: https://developers.openai.com/docs/guides/error-codes
examples:
  match:
    - 'openai.RateLimitError: Error code: 429 - Rate limit reached for gpt-4o on tokens per min'
    - 'google.api_core.exceptions.ResourceExhausted: 429 You exceeded your current quota, please check your plan and billing details.'
  miss:
    - 'openai.RateLimitError: Error code: 429 - You exceeded your current quota, please check your plan and billing details.'
