version: 1
id: hub/local-path-as-id
kind: usage
title: the model directory does not exist where the program runs
confidence: likely
proven:
  # `transformers` asks the hub only after it has found no such directory. Other callers may not have looked.
  - { text: 'repo_name'': ''(?:[/.~]|[^'']*/[^'']*/)', frames: 'transformers[/\\]utils[/\\]hub\.py' }
  - { text: 'Incorrect path_or_model_id' }
patterns:
  - 'Repo id must be in the form ''repo_name'' or ''namespace/repo_name'''
  - 'Repo id must use alphanumeric chars'
  - 'Incorrect path_or_model_id'
  - 'Invalid repository ID or local directory specified'
  - '(?:''namespace/repo_name''|path_or_model_id|directory specified): ''(?P<path>[/.][^'']+)'''
doubtedBy:
  - when:
      text: '(?:s3|gs|redis)://|\.gguf'
    reason: the value is not a plain directory, so we may have passed it to the hub by mistake
cause:
  - The loader found no directory at `{{path}}`, so it tried that as a Hugging Face name. In a container, the usual reason is a missing or different mount.
  - No directory was found at the given path, so it was tried as a Hugging Face name and rejected. In a container, the usual reason is a missing or different mount.
check:
  - ls -d {{path}} || echo absent
  - ls -d MODEL_PATH || echo absent
confirmedBy: '^absent$'
refutedBy:
  - output: '^{{path}}$'
    when: { not: { facts: { container: '.' } } }
fix: Download the model to that directory, or pass the absolute path of the one that holds its `config.json`. In a container, use the path inside the mount.
projectBugIf: that directory exists for the process that failed
source: huggingface/huggingface_hub, src/huggingface_hub/utils/_validators.py
examples:
  match:
    - 'huggingface_hub.errors.HFValidationError: Repo id must be in the form ''repo_name'' or ''namespace/repo_name'': ''/models/acme/tiny''.'
    - 'OSError: Incorrect path_or_model_id: ''/models/tiny''. Please provide either the path to a local folder or the repo_id of a model on the Hub.'
    - |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/transformers/utils/hub.py", line 40, in <module>
          run()
      huggingface_hub.errors.HFValidationError: Repo id must be in the form 'repo_name' or 'namespace/repo_name': '/models/acme/tiny'.
  miss:
    - 'ValueError: Request id must be a string'
  confirm: absent
  refute: /models/acme/tiny
