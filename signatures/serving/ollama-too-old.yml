version: 1
id: serving/ollama-too-old
kind: environment
title: the model needs a newer Ollama
confidence: likely
proven: true
patterns:
  - 'pull model manifest: 412'
  - 'The model you are attempting to pull requires a newer version of Ollama'
cause: The registry does not give this model to the version of the Ollama server that is running.
check: ollama --version
confirmedBy: '^Warning: client version is'
fix: Upgrade Ollama, and restart its server, which keeps running the old version until then.
projectBugIf: the server is the latest release, or the one that we bundle
source: https://github.com/ollama/ollama/issues/14199
examples:
  match:
    - 'Error: pull model manifest: 412:'
  miss:
    - 'Error: pull model manifest: file does not exist'
  confirm: 'Warning: client version is 0.12.0'
