version: 1
id: hub/json-damaged
kind: environment
title: one of the model's JSON files is empty or damaged
confidence: likely
proven: true
patterns:
  - 'JSONDecodeError: (?:Expecting|Unterminated|Extra data|Invalid control)'
  - 'Exception: (?:expected value|EOF while parsing a \w+) at line \d+ column \d+'
when:
  frames: 'transformers[/\\](?:tokenization_utils\w*|configuration_utils|modeling_utils|processing_utils|utils[/\\]hub|models[/\\]auto[/\\]\w+)\.py|model_loader[/\\]weight_utils\.py'
cause: A configuration, tokenizer or index file could not be parsed. It may be a Git LFS pointer, an error page, an unfinished download or a hand edit with a slip.
check: for f in MODEL_PATH/*.json; do python -m json.tool "$f" >/dev/null || echo "bad $f"; done; echo checked
confirmedBy: '^bad [^*]+\.json$'
refutedBy:
  - output: '^checked$'
    without: '^bad '
fix: Download the damaged file again. In a Git clone, run `git lfs pull`.
projectBugIf: every file passes the check
examples:
  match:
    - |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/transformers/tokenization_utils_base.py", line 2000, in _from_pretrained
          init_kwargs = json.load(handle)
      json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)
  miss:
    - 'json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)'
  confirm: |
    bad /models/tiny/tokenizer.json
    checked
  refute: checked
