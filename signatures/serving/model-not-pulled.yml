version: 1
id: serving/model-not-pulled
kind: usage
title: Ollama has no model of this name
confidence: likely
proven: true
patterns:
  - 'model \\?["''](?P<name>[\w./:-]+)\\?["''] not found, try pulling it first'
  - 'model ''(?P<name>[\w./:-]+)'' not found \(status code: 404\)'
  - 'pull model manifest: file does not exist'
cause:
  - when: { text: 'manifest' }
    text: The registry has no model with this name and tag.
  - The server has no model named `{{name}}`. A name without a tag means `:latest`.
  - The server has no model of that name.
check:
  - when: { text: 'not found' }
    text: ollama list
confirmedBy:
  - output: '^NAME\s+ID\s+SIZE'
    without: '^{{name}}(?::latest)?\s'
refutedBy: '^{{name}}(?::latest)?\s'
fix:
  - when: { text: 'manifest' }
    text: Copy the exact name and tag from the model's page.
  - Run `ollama pull {{name}}` on the server that the program talks to, or use a name from `ollama list`.
  - Pull the model on the server that the program talks to.
projectBugIf: that server lists the model under this very name
source: https://github.com/ollama/ollama/issues/14199
examples:
  match:
    - log: 'ollama._types.ResponseError: model "llama3" not found, try pulling it first'
      says: ollama pull llama3
    - log: 'Error: pull model manifest: file does not exist'
      says: 'exact name and tag'
  miss:
    - 'Error: model requires more system memory'
  confirm: |
    NAME         ID              SIZE      MODIFIED
    llama3:8b    365c0bd3c000    4.7 GB    2 days ago
  refute: |
    NAME             ID              SIZE      MODIFIED
    llama3:latest    365c0bd3c000    4.7 GB    2 days ago
