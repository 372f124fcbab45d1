version: 1
id: os/image-pull-limit
kind: environment
title: the registry is limiting downloads from your address
confidence: certain
proven: true
patterns:
  - 'You have reached your (?:unauthenticated )?pull rate limit'
cause: Docker Hub counts anonymous pulls for each address, which a company or CI service shares among many people.
fix: Log in with `docker login`, or give the pods an image pull secret. Otherwise wait some hours, or use a mirror.
projectBugIf: it is our own CI that pulls without logging in
source: https://github.com/aws-samples/sagemaker-studio-image-build-cli/issues/26
examples:
  match:
    - 'Error response from daemon: toomanyrequests: You have reached your pull rate limit.'
  miss:
    - 'ratelimit-remaining: 76;w=21600'
