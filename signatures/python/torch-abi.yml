version: 1
id: python/torch-abi
kind: environment
title: a compiled extension was built for a different PyTorch
confidence: likely
patterns:
  - 'undefined symbol: _Z\w{0,4}?N?K?(?:3c10|2at|5torch|6caffe2|4c10d)'
  - 'undefined symbol: (?:aoti_torch_|torch_|THP)\w'
  - 'Symbol not found: __ZN?K?(?:3c10|2at|5torch)'
  - '\blib(?:torch(?:_cpu|_python)?|c10)\.so: cannot open shared object file'
  - 'xFormers can''t load C\+\+/CUDA extensions'
unless:
  - text: 'WARNING\[XFORMERS'
  - text: 'torch_extensions/|\.cache/flashinfer/'
doubtedBy:
  - when:
      text: 'cannot open shared object'
    reason: the library is also not found when an extension is imported before `torch`
cause:
  - >-
    The extension in the message was built against another PyTorch than the {{torch}} installed here. Such
    extensions work only with the exact release and variant that they were built for.
  - >-
    The extension in the message was built against another PyTorch than the one installed. Such extensions work only
    with the exact release and variant that they were built for.
check: python -c "import torch; print(torch.__version__, torch.version.cuda)"; python -m pip check
fix: >-
  Install the project into a fresh environment and let it choose PyTorch. To keep your PyTorch, rebuild the
  extension with `--no-build-isolation --no-cache-dir`.
projectBugIf: >-
  a clean install by our instructions gives this, or we have no build yet for the PyTorch that we ask for
examples:
  match:
    - 'ImportError: /venv/site-packages/attn_cuda.so: undefined symbol: _ZN3c104cuda9SetDeviceEi'
    - 'ImportError: /venv/site-packages/ops.so: undefined symbol: _ZNK2at6Tensor7optionsEv'
    - 'ImportError: libtorch_cpu.so: cannot open shared object file: No such file or directory'
  miss:
    - 'ImportError: /venv/site-packages/ops.so: undefined symbol: png_read_info'
