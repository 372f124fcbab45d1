version: 1
id: hub/tokenizer-library-old
kind: environment
title: the installed tokenizer library cannot read this model's tokenizer
confidence: possible
patterns:
  - 'data did not match any variant of untagged enum (?:ModelWrapper|PyPreTokenizerTypeWrapper|PyNormalizerTypeWrapper|PreTokenizerWrapper)'
  - 'Tokenizer class \w+ does not exist or is not currently imported'
  - 'Couldn.t instantiate the backend tokenizer'
supportedBy:
  - when:
      text: 'untagged enum'
    reason: the file is in a newer format than the installed `tokenizers` reads
cause: The tokenizer was saved by a newer `tokenizers` or `transformers` than yours, or it needs an optional package or the model's own code.
check: pip list | grep -iE 'transformers|tokenizers|sentencepiece|tiktoken'
fix: Upgrade `transformers` and `tokenizers` together, and install `sentencepiece` or `tiktoken` if the model's page lists them.
projectBugIf: our own requirements hold those packages back
examples:
  match:
    - 'Exception: data did not match any variant of untagged enum ModelWrapper at line 1250 column 3'
    - 'ValueError: Tokenizer class Qwen2Tokenizer does not exist or is not currently imported.'
  miss:
    - 'Error: data did not match any variant of untagged enum Message'
