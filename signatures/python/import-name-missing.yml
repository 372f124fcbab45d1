version: 1
id: python/import-name-missing
kind: environment
title: two Python packages are of versions that do not fit together
confidence: possible
specificity: general
proven:
  - { text: 'from ''comfy[._'']' }
  - { text: 'from ''flashinfer[.'']' }
  - { text: 'from ''transformers[.'']', frames: 'transformers_modules' }
patterns:
  - 'cannot import name ''(?P<name>\w+)'' from ''(?P<module>_*(?P<stem>[A-Za-z0-9]+)\w*)[\w.]*'''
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
lookup: { table: modules, key: module }
cause:
  - >-
    The installed `{{module}}` has no `{{name}}`. It is probably older or newer than the version that the importing
    code was written for.
  - >-
    The name does not exist in the installed package, which is probably older or newer than the importing code
    expects.
check:
  - when: { facts: { installer: uv } }
    text: uv pip check
  - python -m pip check
confirmedBy:
  - '(?i)but you have {{stem}}[ _.-]'
  - '(?i)requires `{{stem}}[^`]*`, but `\S+` is installed'
refutedBy:
  # pip knows the requirements of installed packages only, and not those of a script.
  - output: '^No broken requirements found|^All installed packages are compatible'
    when: { frames: '-packages[/\\]' }
fix:
  - when: { text: 'from ''comfy[._'']' }
    text: Update ComfyUI itself, and then the custom node. One of them is written for a newer release of the other.
  - when: { text: 'from ''triton[.'']' }
    text: Uninstall `triton` and any `pytorch-triton` package, then reinstall `torch`, which brings the Triton that it was built with.
  - when: { frames: 'transformers_modules', text: 'from ''transformers[.'']' }
    text: Install the `transformers` release that the model's `config.json` names in `transformers_version`.
  - >-
    Reinstall the importing project with its requirements, so that `{{package}}` gets the version that it asks for.
    If it asks for none, run `{{install}} --upgrade`, or go back a few releases if yours is the latest.
  - when: { frames: '[/\\](?:custom_nodes|extensions)[/\\]' }
    text: Update both the host application and the plug-in, as one is written for a newer release of the other.
  - >-
    Upgrade `{{module}}`, or install the version that the importing project lists. After updating a checkout, run its
    install command again so that the dependencies follow.
  - Install the versions that the importing project lists, ideally in a fresh environment.
projectBugIf: a clean install by our instructions picks these same versions
examples:
  match:
    - log: 'ImportError: cannot import name ''list_papers'' from ''huggingface_hub'' (/venv/lib/python3.11/site-packages/huggingface_hub/__init__.py)'
      says: 'list_papers'
    - 'ImportError: cannot import name ‘Server’ from ‘agents.tools’'
    - 'ImportError: cannot import name ''top_k_renorm'' from ''flashinfer.sampling'''
    - |
      Traceback (most recent call last):
        File "/cache/modules/transformers_modules/tiny/modeling_tiny.py", line 40, in <module>
          run()
      ImportError: cannot import name 'is_torch_fx_available' from 'transformers.utils'
    - log: "ImportError: cannot import name 'Scene' from 'trimesh'"
      says: python -m pip install trimesh --upgrade
    - log: 'ImportError: cannot import name ''apply_rope'' from ''comfy.ldm.layers'''
      says: 'Update ComfyUI'
  miss:
    - "ImportError: cannot import name 'Layer' from partially initialized module 'app.layers'"
  confirm:
    - diffusers 0.20.0 has requirement huggingface-hub<0.26, but you have huggingface-hub 0.30.1.
