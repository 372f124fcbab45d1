version: 1
id: python/import-name-missing
kind: environment
title: two Python packages are of versions that do not fit together
confidence: possible
specificity: general
patterns:
  - 'cannot import name ''(?P<name>\w+)'' from ''(?P<module>\w+)[\w.]*'''
  - 'ImportError: cannot import name ''?(?P<name>\w+)''?$'
  - 'cannot import name ‘(?P<name>\w+)’ from ‘(?P<module>\w+)'
  - 'Could not import module ''(?P<name>\w+)''\. Are this object''s requirements defined correctly'
supportedBy:
  - when:
      text: 'from ''triton[.'']'
      frames: 'torch[/\\]_(?:inductor|dynamo)'
    reason: PyTorch and the Triton beside it come from different releases
  - when:
      text: 'from ''(?:flashinfer|deep_gemm|flash_mla|aiter)[.'']'
    reason: this kernel library is installed on its own, and often falls behind the server
  - when:
      text: 'from ''transformers[.'']'
      frames: 'transformers_modules'
    reason: the import is in code that came with the model, written for another `transformers`
subject: module
cause:
  - >-
    The installed `{{module}}` has no `{{name}}`. It is probably older or newer than the version that the importing
    code was written for.
  - >-
    The name does not exist in the installed package, which is probably older or newer than the importing code
    expects.
check: python -m pip check
fix: >-
  Install the versions that the importing project requires, ideally in a fresh environment. After updating a
  checkout, run its install command again so that the dependencies follow.
projectBugIf: a clean install by our instructions picks these same versions
examples:
  match:
    - log: "ImportError: cannot import name 'cached_download' from 'huggingface_hub' (/venv/lib/python3.11/site-packages/huggingface_hub/__init__.py)"
      says: cached_download
    - 'ImportError: cannot import name ‘Server’ from ‘agents.tools’'
    - 'ImportError: cannot import name ''top_k_renorm'' from ''flashinfer.sampling'''
    - |
      Traceback (most recent call last):
        File "/cache/modules/transformers_modules/tiny/modeling_tiny.py", line 40, in <module>
          run()
      ImportError: cannot import name 'is_torch_fx_available' from 'transformers.utils'
  miss:
    - "ImportError: cannot import name 'Layer' from partially initialized module 'app.layers'"
