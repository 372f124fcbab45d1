version: 1
id: hub/tokenizer-library-old
kind: environment
title: the installed tokenizer library cannot read this model's tokenizer
confidence: likely
proven:
  - { text: 'untagged enum|Tokenizer class (?:Qwen2|Gemma|CodeLlama|Cohere)Tokenizer' }
patterns:
  - 'data did not match any variant of untagged enum (?:ModelWrapper|PyPreTokenizerTypeWrapper|PyNormalizerTypeWrapper|PreTokenizerWrapper)'
  - 'Tokenizer class \w+ does not exist or is not currently imported'
  - 'Couldn.t instantiate the backend tokenizer'
supportedBy:
  - when:
      text: 'untagged enum'
    reason: the file is in a newer format than the installed `tokenizers` reads
cause: The tokenizer was saved by a newer `tokenizers` or `transformers` than yours, or it needs an optional package or the model's own code.
check: python -m pip check
confirmedBy: 'but you have (?:transformers|tokenizers) \d'
fix:
  - when: { text: 'backend tokenizer' }
    text: Run `python -m pip install sentencepiece tiktoken protobuf`, and check that the model's tokenizer files were all downloaded.
  - Run `python -m pip install --upgrade transformers tokenizers`.
projectBugIf: our own requirements hold those packages back
source: huggingface/transformers, src/transformers/tokenization_utils_tokenizers.py
examples:
  match:
    - 'Exception: data did not match any variant of untagged enum ModelWrapper at line 1250 column 3'
    - 'ValueError: Tokenizer class Qwen2Tokenizer does not exist or is not currently imported.'
  miss:
    - 'Error: data did not match any variant of untagged enum Message'
  confirm: engine 0.4.0 has requirement tokenizers>=0.21, but you have tokenizers 0.19.1.
