version: 1
id: hub/gated
kind: usage
title: the model is gated, and this process has no access to it
confidence: likely
closable: true
patterns:
  - 'Cannot access gated repo'
  - 'GatedRepoError: '
  - 'You are trying to access a gated repo'
  - 'Access to model \S+ is restricted'
cause: The model's owner requires you to accept a licence. Either your account has not been granted access yet, or its token did not reach this process.
check: hf auth whoami
fix: Request access on the model's Hugging Face page, then set `HF_TOKEN` where the program runs. A container needs it passed in with `-e HF_TOKEN`.
projectBugIf: '`hf download` fetches the model in the same shell, or you never asked for this model'
links:
  - https://huggingface.co/docs/huggingface_hub/quick-start
  - https://huggingface.co/docs/hub/models-gated
examples:
  match:
    - 'OSError: You are trying to access a gated repo.'
    - 'huggingface_hub.errors.GatedRepoError: 401 Client Error.'
  miss:
    - 'huggingface_hub.errors.RepositoryNotFoundError: 404 Client Error.'
