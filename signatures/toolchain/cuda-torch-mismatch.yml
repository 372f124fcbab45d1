version: 1
id: toolchain/cuda-torch-mismatch
kind: environment
title: the CUDA toolkit is not the version that PyTorch was built for
confidence: certain
closable: true
keepOpenIf:
  - frames: 'pip-build-env'
proven: true
patterns:
  - 'The detected CUDA version \((?P<found>[\d.]{1,8})\) mismatches the version'
  - 'Installed CUDA version (?P<found>[\d.]{1,8}) does not match the version torch was compiled with'
  - 'Cuda extensions are being compiled with a version of Cuda that does not match'
unless:
  - text: 'accepting this combination'
cause:
  - >-
    The toolkit here is CUDA {{found}}, but PyTorch was built for {{torchCuda}}. An extension has to be compiled
    with the same CUDA as PyTorch.
  - >-
    An extension has to be compiled with the same CUDA as PyTorch, and the toolkit found here is a different one.
check: nvcc --version; python -c "import torch; print(torch.version.cuda)"
fix:
  - >-
    Point `CUDA_HOME` at a CUDA {{torchCuda}} toolkit, or install the PyTorch build for CUDA {{found}}. With pip, add
    `--no-build-isolation` so that the build uses that PyTorch.
  - >-
    Point `CUDA_HOME` at a matching toolkit, or install the PyTorch build for your toolkit. With pip, add
    `--no-build-isolation` so that the build uses that PyTorch.
projectBugIf: the two versions agree and our build downloads a different PyTorch
examples:
  match:
    - 'RuntimeError: The detected CUDA version (12.4) mismatches the version that was used to compile'
    - 'Exception: Installed CUDA version 11.8 does not match the version torch was compiled with 12.1'
  miss:
    - Installed CUDA version 12.2 does not match the version torch was compiled with 12.1 but since the APIs are compatible, accepting this combination
