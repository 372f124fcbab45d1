version: 1
id: python/module-attribute-missing
kind: environment
title: the installed version of a package lacks something that the code uses
confidence: possible
specificity: general
patterns:
  - 'AttributeError: module ''(?P<module>_*(?P<stem>[A-Za-z0-9]+)\w*)[\w.]*'' has no attribute ''(?P<name>\w+)'''
  - 'AttributeError: ''(?P<module>(?P<stem>[a-z][a-z0-9]*)\w*)\.[\w.]+'' object has no attribute ''(?P<name>\w+)'''
unless:
  # With a type that everyone passes around, the value is of the wrong type.
  - text: 'Error: ''(?:numpy|torch|tensorflow|datetime|collections|functools|itertools|builtins|types|re|sqlite3|decimal|pandas|pyarrow|tokenizers)\.'
doubtedBy:
  - when:
      text: 'module ''torch[\w.]*'' has no attribute ''_?(?:xpu|npu|hpu|musa|mlu|mps)'
    reason: the name belongs to another kind of device, so the code should have checked first
subject: module
lookup: { table: modules, key: module }
cause:
  - >-
    `{{module}}` has no `{{name}}` here. It is probably older or newer than the calling code expects, or a file of
    yours with the same name hides it.
  - The installed package is probably older or newer than the calling code expects.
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
  - when: { text: 'module ''cv2[.'']' }
    text: Uninstall every `opencv-*` package, as they overwrite each other, then install one. The extra modules are in `opencv-contrib-python`.
  - >-
    Reinstall the calling project with its requirements, so that `{{package}}` gets the version that it asks for.
    If it asks for none, run `{{install}} --upgrade`.
  - >-
    Upgrade `{{module}}`, or install the version that the calling project lists. Make sure that no file or folder
    named `{{module}}` lies beside your script.
  - Install the versions that the calling project lists, ideally in a fresh environment.
projectBugIf: a clean install by our instructions picks this same version
examples:
  match:
    - log: "AttributeError: module 'torch' has no attribute 'take_along'"
      says: take_along
    - 'AttributeError: module ''deep_gemm'' has no attribute ''fp8_gemm_nt'''
    - 'AttributeError: module ''torch'' has no attribute ''npu'''
    - |
      GPU 0: NVIDIA A100-SXM4-80GB
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/vllm/utils.py", line 40, in <module>
          run()
      AttributeError: module 'torch.library' has no attribute 'wrap_kernel'
    - "AttributeError: 'blobs.store.Client' object has no attribute 'put_many'"
  miss:
    - "AttributeError: 'NoneType' object has no attribute 'shape'"
    - "AttributeError: 'numpy.ndarray' object has no attribute 'append'"
  confirm:
    - engine 0.4.0 has requirement torch==2.6.0, but you have torch 2.0.1.
