version: 1
id: hub/gated
kind: usage
title: the model is gated, and this process has no access to it
confidence: certain
closable: true
proven: true
patterns:
  - 'Cannot access gated repo'
  - 'GatedRepoError: '
  - 'You are trying to access a gated repo'
  - 'Access to model \S+ is restricted'
  - 'Access to model (?P<repo>[\w.-]+/[\w.-]+) is restricted'
  - 'Cannot access gated repo for url https://[\w.-]+/(?P<repo>[\w.-]+/[\w.-]+)/resolve'
  - 'is a gated (?:repository\. Make sure to request access|dataset on the Hub)'
  - 'Please enable access to public gated repositories in your fine-grained token'
cause: The model's owner requires you to accept a licence. Either your account has not been granted access yet, or its token did not reach this process.
check: hf auth whoami
confirmedBy: 'Not logged in'
fix:
  - when: { text: 'fine-grained' }
    text: In the token's settings on Hugging Face, allow it to read public gated repositories.
  - Request access on the Hugging Face page of `{{repo}}`, then set `HF_TOKEN` where the program runs. A container needs it passed in with `-e HF_TOKEN`.
  - Request access on the model's Hugging Face page, then set `HF_TOKEN` where the program runs. A container needs it passed in with `-e HF_TOKEN`.
projectBugIf: '`hf download` fetches the model in the same shell, or you never asked for this model'
links:
  - https://huggingface.co/docs/huggingface_hub/quick-start
  - https://huggingface.co/docs/hub/models-gated
source: huggingface/transformers, src/transformers/utils/hub.py
examples:
  match:
    - 'OSError: You are trying to access a gated repo.'
    - 'huggingface_hub.errors.GatedRepoError: 401 Client Error.'
    - log: 'OSError: Access to model acme/tiny is restricted. You must have access to it and be authenticated to access it.'
      says: acme/tiny
  miss:
    - 'huggingface_hub.errors.RepositoryNotFoundError: 404 Client Error.'
  confirm: Not logged in
