version: 1
id: python/module-missing
kind: environment
title: a Python package is not installed in the environment that ran
confidence: possible
specificity: general
proven:
  # No project forgets to list these. An installed package that lacks one has not declared it, which is its own fault.
  - { text: 'named ''(?:torch|torchvision|tensorflow|numpy|scipy|pandas|matplotlib|sklearn|cv2|PIL|yaml|tqdm|requests|bs4|dotenv|transformers|diffusers|openai|gradio|streamlit|flask|django|fastapi|PyQt[56]|PySide6|pygame|selenium)''', not: [{ frames: '-packages[/\\]' }, { frames: 'setup\.py' }, { facts: { container: '.' } }] }
  - { text: 'named ''(?:insightface|onnxruntime|llama_cpp|omegaconf|timm|ultralytics|skimage|accelerate|librosa|numba)''', frames: '[/\\]custom_nodes[/\\]' }
patterns:
  - 'No module named ''?(?P<module>_*(?P<stem>[A-Za-z][A-Za-z0-9]*)[\w-]*)(?:''|$|[\s;,`])'
  - 'No package metadata was found for (?P<module>(?P<stem>[A-Za-z0-9]+)[\w.-]*)'
  - 'The ''(?P<module>[\w.-]+)[^'']*'' distribution was not found'
  - 'No module named ‘(?P<module>[A-Za-z_][\w-]*)’'
supportedBy:
  - when:
      text: 'named ''(?:torch|numpy|tensorflow|django)'''
      frames: '\.py$'
      not: { frames: '-packages[/\\]|setup\.py' }
    reason: a script lacks one of its basic requirements, so they were not installed for this Python
  - when: { text: 'named ''(?:flashinfer|flash_mla|deep_ep|deep_gemm)''', frames: '[/\\]srt[/\\]', facts: { gpuVendor: nvidia } }
    reason: this kernel library is installed on its own, and only for the back ends that use it
subject: module
lookup:
  table: modules
  key: module
cause:
  - The Python that ran has no `{{module}}`. It was never installed, or it went into another environment.
  - The Python that ran does not have this module. It was never installed, or it went into another environment.
check:
  - when: { facts: { installer: uv } }
    text: python -c "import importlib.util as u; print('found' if u.find_spec('{{module}}') else 'absent')"; uv pip check
  - python -c "import importlib.util as u; print('found' if u.find_spec('{{module}}') else 'absent')"; python -m pip check
confirmedBy:
  - '(?i)requires \S*{{stem}}\S*, which is not installed'
  - '(?i)requires `\S*{{stem}}[^`]*`, but it.s not installed'
refutedBy: '^found$'
fix:
  - when: { frames: '[/\\]custom_nodes[/\\]', not: { text: 'named ''(?:torch\w*|triton|flash_attn|src|utils|lib|models?|config|modules)''' } }
    text: Install the custom node's `requirements.txt` with the Python that ComfyUI runs on, and watch for errors. On Windows, the portable build needs `python_embeded\python.exe -m pip`, not your system's `pip`.
  - when: { text: 'named ''?(?:torch|torchvision|torchaudio)\b' }
    text: Activate the environment that you installed the project in. If `{{module}}` is not there either, install it with the command that pytorch.org gives for your hardware.
  - when: { text: 'named ''?flash_attn\b' }
    text: With `torch` installed, run `pip install flash-attn --no-build-isolation`. It needs an NVIDIA GPU and the CUDA toolkit, so elsewhere choose another attention implementation.
  - when: { text: 'named ''?triton\b', facts: { os: 'windows|macos' } }
    text: Triton's own builds are for Linux. Turn off the feature that needs it, such as `torch.compile`, or run under Linux.
  - when: { text: 'named ''?(?:src|utils|lib|models?|config|common|core|app|modules|scripts|tools|data)\b' }
    text: '`{{module}}` looks like a folder of the project, so do not install it. Run from the project''s root, with `python -m` or with that root in `PYTHONPATH`.'
  - Run `{{install}}` in the environment that runs the program. If more modules are missing, install the project's requirements there.
  - >-
    Activate the project's environment, and install its requirements there with the extras that its instructions name.
    A module's name is not always its package's name, so look it up before installing it.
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
    - log: |
        uv run app.py
        ModuleNotFoundError: No module named 'yaml'
      says: uv pip install pyyaml
    - log: "ModuleNotFoundError: No module named 'utils'"
      says: do not install it
    - log: |
        Traceback (most recent call last):
          File "/opt/ComfyUI/custom_nodes/faces/nodes.py", line 4, in <module>
            run()
        ModuleNotFoundError: No module named 'insightface'
      says: 'the Python that ComfyUI runs on'
  miss:
    - "ValueError: There is no module or parameter named 'lm_head'"
  confirm:
    - |
      absent
      viewer 1.0 requires cv2-tools, which is not installed.
  refute: found
