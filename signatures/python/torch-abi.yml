version: 1
id: python/torch-abi
kind: environment
title: a compiled extension was built for a different PyTorch
confidence: likely
proven:
  - { text: 'undefined symbol|Symbol not found' }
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
check: python -m pip check
confirmedBy: 'has requirement torch\b.* but you have torch \d'
fix:
  - when: { text: 'flash_attn_2_cuda' }
    text: >-
      Install a `flash-attn` release that has a wheel for your PyTorch, or rebuild it with
      `FLASH_ATTENTION_FORCE_BUILD=TRUE pip install --force-reinstall --no-deps --no-build-isolation --no-cache-dir flash-attn`.
      If the project does not need it, `pip uninstall flash-attn` is enough.
  - when: { text: 'torch(?:vision|audio|text|codec)[/\\]' }
    text: Reinstall `torch` and that companion package together, in one command and from one index.
  - >-
    Install the project into a fresh environment and let it choose PyTorch. To keep your PyTorch, build the extension
    from source against it, with `--no-build-isolation --no-cache-dir`.
projectBugIf: >-
  a clean install by our instructions gives this, or we have no build yet for the PyTorch that we ask for
examples:
  match:
    - 'ImportError: /venv/site-packages/attn_cuda.so: undefined symbol: _ZN3c104cuda9SetDeviceEi'
    - 'ImportError: /venv/site-packages/ops.so: undefined symbol: _ZNK2at6Tensor7optionsEv'
    - 'ImportError: libtorch_cpu.so: cannot open shared object file: No such file or directory'
    - log: 'ImportError: /venv/site-packages/flash_attn_2_cuda.cpython-310-x86_64-linux-gnu.so: undefined symbol: _ZN2at4_ops5zeros4callE'
      says: pip uninstall flash-attn
  miss:
    - 'ImportError: /venv/site-packages/ops.so: undefined symbol: png_read_info'
  confirm: engine 0.4.0 has requirement torch==2.6.0, but you have torch 2.7.1.
