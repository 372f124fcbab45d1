version: 1
id: cuda/mixed-libraries
kind: environment
title: CUDA libraries from different releases are mixed
confidence: likely
proven:
  - text: '__nvJitLink|cuDNN version incompatibility|Loaded runtime CuDNN'
patterns:
  - 'undefined symbol: __nvJitLink'
  - 'symbol __nvJitLink\w+,? version \S+ not defined'
  - 'undefined symbol: (?:cublas|cudnn|cusparse|cusolver|cupti|nvrtc|cuda)[A-Z]\w+'
  - 'symbol (?:cublas|cudnn|cuda)\w+,? version lib\S+ not defined in file'
  - 'undefined symbol: \w+, version libcu\w+\.so'
  - 'cuDNN version incompatibility'
  - 'CUDNN_STATUS_(?:SUBLIBRARY_)?VERSION_MISMATCH'
  - 'Loaded runtime CuDNN library: \S+ but source was compiled with'
doubtedBy:
  - when:
      text: 'undefined symbol: (?:cu|nvrtc)\w+\W{0,3}$'
    reason: the symbol names no library version, so the extension may not have been linked against that library
cause: An older copy of a CUDA library was loaded in place of the one that this build expects. A system toolkit on `LD_LIBRARY_PATH` often hides the copies that pip installed.
check: echo $LD_LIBRARY_PATH; pip list | grep -iE 'torch|nvidia'
fix:
  - when:
      text: 'Loaded runtime CuDNN'
    text: Install a cuDNN of the same major version as the one that the program was compiled with, and at least as new. Remove the older copy from the library path.
  - when: { not: [{ frames: '\.py$' }, { text: '^\w*Error: |-packages[/\\]|torch' }] }
    text: Run once with `env -u LD_LIBRARY_PATH` in front of the command. If that is not enough, put the libraries of the one toolkit that the program was built with first on that path.
  - Run once with `env -u LD_LIBRARY_PATH` in front of the command. If that is not enough, install torch and the failing package together in a fresh environment, for one CUDA version.
projectBugIf: it happens in our image or in a fresh environment with no `LD_LIBRARY_PATH`
examples:
  match:
    - 'ImportError: /opt/venv/lib/libcusparse.so.12: undefined symbol: __nvJitLinkAddData_12_1, version libnvJitLink.so.12'
    - 'ImportError: /opt/venv/lib/ops.so: undefined symbol: cublasGemmGroupedBatchedEx, version libcublas.so.12'
    - 'RuntimeError: cuDNN version incompatibility: PyTorch was compiled against (9, 1, 0) but found runtime version (9, 0, 0).'
    - 'ImportError: /opt/venv/lib/ops.abi3.so: undefined symbol: cublasLtMatmul'
    - log: 'E Loaded runtime CuDNN library: 8.0.5 but source was compiled with: 8.1.0.'
      says: 'same major version'
      avoids: 'install torch'
  miss:
    - 'ImportError: /opt/venv/lib/ops.so: undefined symbol: _ZN3c104cuda9SetDeviceEi'
