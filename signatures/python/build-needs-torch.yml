version: 1
id: python/build-needs-torch
kind: environment
title: the package needs PyTorch while it builds, and pip's build environment has none
confidence: likely
proven: true
patterns:
  - 'No module named ''torch'''
when:
  nearby: 'pip-build-env|get_requires_for_build|Getting requirements to build|egg_info|pip-install-|builds-v\d|build_meta|\[end of output\]'
cause: >-
  `pip` builds source packages in a separate, empty environment. This one imports `torch` in its `setup.py`, so it
  fails even when you have PyTorch installed.
fix: >-
  Install `torch` first, with `setuptools`, `wheel` and `packaging`. Then repeat the install with `--no-build-isolation`.
projectBugIf: our documented install command gives this in a clean environment
source: https://github.com/Dao-AILab/flash-attention/issues/1421
examples:
  match:
    - |
      Traceback (most recent call last):
        File "/tmp/pip-build-env-ab12/overlay/lib/python3.11/site-packages/setuptools/build_meta.py", line 311, in run_setup
          exec(code, locals())
        File "<string>", line 9, in <module>
      ModuleNotFoundError: No module named 'torch'
    - log: |
        ModuleNotFoundError: No module named 'torch'
        [end of output]
        note: This error originates from a subprocess, and is likely not a problem with pip.
      says: '--no-build-isolation'
  miss:
    - "ModuleNotFoundError: No module named 'torch'"
