version: 1
id: hub/repo-not-found
kind: usage
title: the model's name or revision does not exist on the hub, or is private
confidence: likely
proven:
  # A name with an owner is often the project's default, which has since left the hub.
  - &folder { text: '(?:^|\s)(?:(?:models?|checkpoints?|weights|pretrained\w*|outputs?)/)?[\w.-]+ is not a local folder', not: { text: '\bNone is not' } }
patterns:
  - '(?:Repository|Revision) Not Found for url'
  - '(?:Repository|Revision)NotFoundError: '
  - 'is not a local folder and is not a valid model identifier'
  - '(?P<name>[\w./-]+) is not a local folder and is not a valid model identifier'
  - 'is not a valid git identifier \(branch name, tag name or commit id\)'
  - 'error: model is private or does not exist|invalid HF repo format, expected'
  - 'DatasetNotFoundError: Dataset ''[^'']+'' doesn.t exist on the Hub'
doubtedBy:
  - when:
      text: '\bNone is not a local folder|\.co/(?:api/models/)?None\b'
    reason: the name is `None`, so a value was lost on the way
cause:
  - There is no folder `{{name}}` here, and the hub has no public model of that name.
  - The hub knows no such model, or hides it because you are not logged in. A relative path that does not exist is also looked up as a hub name.
check: hf auth whoami
fix:
  - when: *folder
    text: Download the model into `{{name}}`, or give the absolute path of your copy. To fetch it from the hub instead, give its full `owner/name`.
  - Copy the exact `owner/name` and revision from the model's page, and set `HF_TOKEN` if it is private. For a local model, give the absolute path.
projectBugIf: the name is one of our defaults or comes from our documentation
source: huggingface/transformers, src/transformers/utils/hub.py
examples:
  match:
    - 'OSError: acme/tiny-modle is not a local folder and is not a valid model identifier listed on ''https://huggingface.co/models'''
    - 'huggingface_hub.errors.RevisionNotFoundError: 404 Client Error.'
    - 'error: invalid HF repo format, expected <user>/<model>[:quant]'
    - 'OSError: None is not a local folder and is not a valid model identifier'
    - log: 'OSError: models/tiny is not a local folder and is not a valid model identifier'
      says: 'Download the model into `models/tiny`'
  miss:
    - 'huggingface_hub.errors.GatedRepoError: 401 Client Error.'
