version: 1
id: python/data-not-downloaded
kind: environment
title: a package's separate download has not been run
confidence: possible
patterns:
  - 'Executable doesn.t exist at \S*ms-playwright'
  - 'Resource \S*(?:punkt|stopwords|wordnet|averaged_perceptron_tagger)\S* not found'
  - '\[E050\] Can.t find model '''
cause: The package installs without its browser, model or data files. They come from a second command.
fix: Run the command that the message gives, such as `playwright install`, `python -m nltk.downloader NAME` or `python -m spacy download NAME`, as the user that runs the program.
projectBugIf: our instructions leave that step out
examples:
  match:
    - 'OSError: [E050] Can''t find model ''en_core_web_sm''. It doesn''t seem to be a Python package.'
  miss:
    - 'LookupError: unknown encoding: utf-9'
