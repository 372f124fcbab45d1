version: 1
id: cuda/zlib-missing
kind: environment
title: cuDNN cannot find `zlibwapi.dll`
confidence: likely
proven: true
patterns:
  - 'Could not locate zlibwapi\.dll'
cause: On Windows, several releases of cuDNN 8 need this library and do not come with it.
check: where.exe zlibwapi.dll
fix: Put a 64-bit `zlibwapi.dll` in CUDA's `bin` folder, or in another folder on `PATH`. PyTorch's CUDA builds of that time have one in `torch\lib`.
projectBugIf: our download includes cuDNN
source: https://github.com/NickSwardh/YoloDotNet/issues/18
examples:
  match:
    - 'Could not locate zlibwapi.dll. Please make sure it is in your library path!'
  miss:
    - 'Could not locate cudnn_ops_infer64_8.dll. Please make sure it is in your library path!'
