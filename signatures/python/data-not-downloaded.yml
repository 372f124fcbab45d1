version: 1
id: python/data-not-downloaded
kind: environment
title: a package's separate download has not been run
confidence: likely
proven:
  - { text: 'ms-playwright|Resource |find model ''[a-z]{2}_' }
patterns:
  - 'Executable doesn.t exist at .*ms-playwright'
  - 'Resource \W?(?P<resource>(?:punkt|stopwords|wordnet|averaged_perceptron_tagger|cmudict|vader_lexicon|omw)[\w.-]*)\W? not found'
  - '\[E050\] Can.t find model ''(?P<spacy>[a-z]{2}_\w+)?'
cause: The package installs without its browser, model or data files. They come from a second command.
fix:
  - Run `python -m nltk.downloader {{resource}}` as the user that runs the program.
  - Run `python -m spacy download {{spacy}}` in the environment that runs the program.
  - when: { text: 'playwright' }
    text: Run `playwright install` as the user that runs the program, through `npx` in a Node.js project. Repeat it after each upgrade of Playwright.
  - Run the download command that the message gives, as the user that runs the program.
projectBugIf: our instructions leave that step out
source: https://github.com/explosion/spaCy/issues/8820
examples:
  match:
    - log: 'OSError: [E050] Can''t find model ''en_core_web_sm''. It doesn''t seem to be a Python package.'
      says: spacy download en_core_web_sm
    - log: 'LookupError: Resource punkt_tab not found.'
      says: nltk.downloader punkt_tab
  miss:
    - 'LookupError: unknown encoding: utf-9'
