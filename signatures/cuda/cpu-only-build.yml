version: 1
id: cuda/cpu-only-build
kind: environment
title: the installed build has no CUDA support
confidence: likely
proven:
  - text: 'Torch not compiled|_cuda_|not linked with support'
    facts: { gpuVendor: nvidia }
  - text: 'Torch not compiled'
    facts: { os: windows }
    not: { facts: { gpuVendor: amd } }
  - text: 'CPU version PaddlePaddle'
patterns:
  - 'Torch not compiled with CUDA enabled'
  - 'module ''torch\._C'' has no attribute ''_cuda_\w+'''
  - 'PyTorch is not linked with support for cuda devices'
  - 'libtorch_cuda\.so: cannot open shared object file'
  - 'libc10_cuda\.so: cannot open shared object file'
  - 'This CTranslate2 package was not compiled with CUDA support'
  - 'Cannot use GPU because you have installed CPU version PaddlePaddle'
supportedBy:
  - when:
      facts: { gpuVendor: nvidia }
    reason: the machine has an NVIDIA GPU that this build cannot use
doubtedBy:
  - when:
      facts: { gpuVendor: 'apple|ascend|intel' }
    reason: this machine has another kind of device, so the code should not have asked for CUDA
  - when:
      facts: { os: macos }
    reason: no build for macOS has CUDA, so the code should not have asked for it
  - when:
      facts: { command: '--(?:cpu\b|use-cpu|no.cuda|device[ =](?:cpu|mps|xpu|npu))' }
    reason: the command chooses another device, so the code should not have asked for CUDA
cause:
  - The code asked for CUDA, but torch {{torch}} is a build without it. That is what pip picks by default on Windows and on many Arm machines.
  - The code asked for CUDA, but the installed package is a build without it. That is what pip picks by default on Windows and on many Arm machines.
check:
  - when:
      not: { text: 'CTranslate2|Paddle' }
    text: python -c "import torch; print('cuda', torch.version.cuda, 'hip', torch.version.hip)"
confirmedBy: '^cuda None hip None$'
refutedBy: '^cuda \d+\.\d+ hip None$'
fix:
  - when:
      text: 'CTranslate2|Paddle'
    text: Install the package's GPU build, or choose the CPU as the device.
  - when:
      facts: { gpuVendor: amd }
    text: Uninstall torch and install its ROCm build, with the command that pytorch.org gives.
  - In the environment that runs the program, uninstall torch and then install its CUDA build, with the command that pytorch.org gives. Without an NVIDIA GPU, choose the CPU as the device.
projectBugIf: you selected a CPU, Apple or other non-NVIDIA device
source: PyTorch 2.14, torch/cuda/__init__.py
examples:
  match:
    - 'AssertionError: Torch not compiled with CUDA enabled'
    - 'AttributeError: module ''torch._C'' has no attribute ''_cuda_setDevice'''
    - log: |
        $ python demo.py --device cpu
        AssertionError: Torch not compiled with CUDA enabled
      says: 'chooses another device'
  miss:
    - 'AttributeError: module ''torch._C'' has no attribute ''_jit_flag'''
    - 'ImportError: libtorch_cuda_cu.so: cannot open shared object file: No such file or directory'
  confirm: cuda None hip None
  refute: cuda 12.4 hip None
