version: 1
id: python/module-missing
kind: environment
title: a Python package is not installed in the environment that ran
confidence: possible
specificity: general
patterns:
  - 'No module named ''?(?P<module>[A-Za-z_][\w-]*)(?:''|$|[\s;,`])'
  - 'No package metadata was found for (?P<module>[\w.-]+)'
  - 'The ''(?P<module>[\w.-]+)[^'']*'' distribution was not found'
  - 'No module named ‘(?P<module>[A-Za-z_][\w-]*)’'
supportedBy:
  - when:
      text: 'named ''(?:torch|numpy|transformers|sentencepiece|zmq|fastapi|uvicorn|uvloop)'''
      frames: 'launch_server\.py|vllm[/\\]entrypoints[/\\]|convert[\w-]*\.py'
    reason: this is a basic requirement, so the requirements were not installed here
  - when:
      frames: 'transformers_modules'
    reason: code that came with the model needs this package
  - when:
      text: 'named ''(?:flashinfer|flash_mla|deep_ep)'''
      frames: '[/\\]srt[/\\]'
      facts:
        gpu: 'NVIDIA'
    reason: this kernel library is installed on its own
subject: module
lookup:
  table: modules
  key: module
cause:
  - >-
    Python cannot find `{{module}}`. It may be an optional dependency that was not installed, or it went into a
    different environment.
  - >-
    Python cannot find the module. It may be an optional dependency that was not installed, or it went into a
    different environment.
check: python -c "import sys; print(sys.executable)"; python -m pip list
fix:
  - >-
    Run `{{install}}` in the environment that runs the program, or reinstall the project with the extras that its
    instructions name.
  - >-
    Activate the right environment and install the project again with its dependencies and the extras that its
    instructions name. A module's name is not always its package's name, so look it up before installing it.
projectBugIf: a clean install by our instructions fails in the same way
examples:
  match:
    - log: "ModuleNotFoundError: No module named 'cv2'"
      says: opencv-python
    - 'ImportError: No module named yaml'
    - 'importlib.metadata.PackageNotFoundError: No package metadata was found for bitsandbytes'
    - |
      Traceback (most recent call last):
        File "/src/convert_hf_to_gguf.py", line 40, in <module>
          run()
      ModuleNotFoundError: No module named 'sentencepiece'
    - |
      Traceback (most recent call last):
        File "/cache/modules/transformers_modules/tiny/modeling_tiny.py", line 40, in <module>
          run()
      ModuleNotFoundError: No module named 'timm'
    - |
      GPU 0: NVIDIA H100 80GB HBM3
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/sglang/srt/layers/attention.py", line 40, in <module>
          run()
      ModuleNotFoundError: No module named 'flash_mla'
  miss:
    - "ValueError: There is no module or parameter named 'lm_head'"
