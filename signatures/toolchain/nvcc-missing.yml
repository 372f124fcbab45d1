version: 1
id: toolchain/nvcc-missing
kind: environment
title: the CUDA compiler `nvcc` is not on your `PATH`
confidence: certain
closable: true
proven: true
patterns:
  - '\b(?P<command>nvcc)(?:\.exe)?: (?:[Cc]ommand not found|not found|No such file or directory)'
  - 'command not found: (?P<command>nvcc)\b'
  - 'No such file or directory: ''[^'']*\b(?P<command>nvcc)'''
  - '''nvcc'' is not recognized as'
  - '(?:Could not|Cannot|Failed to|Unable to) (?:find|locate) `?(?P<command>nvcc)\b'
  - 'Permission denied: ''nvcc'''
  - '\bnvcc(?:: 未找到命令|: 没有那个文件或目录)'
unless:
  - text:
      - '['' ][^'' ]*:/\S*cuda\S*/bin/nvcc'
      - 'which: no nvcc'
  - text: '/cuda[\w.-]{0,10}:/bin/nvcc'
doubtedBy:
  - when:
      facts:
        gfx: 'gfx'
    reason: this is an AMD machine, where nothing should ask for the CUDA compiler
subject: command
cause:
  - when:
      frames: 'flashinfer'
    text: >-
      FlashInfer compiles GPU kernels at start-up and needs `nvcc` for that. The NVIDIA driver and the PyTorch wheel
      do not include it.
  - >-
    CUDA code has to be compiled on this machine, and `nvcc` was not found. It comes with the CUDA toolkit, not with
    the driver or the PyTorch wheel.
check: nvcc --version
confirmedBy: 'nvcc''?:? (?:command not found|not found|is not recognized)|command not found: nvcc|Command ''nvcc'' not found'
refutedBy: 'Cuda compilation tools|Cuda compiler driver'
fix:
  - when: { facts: { gpuVendor: 'amd' } }
    text: The report shows an AMD GPU, and this part is for NVIDIA's. Install the ROCm builds of the program and its GPU packages, or choose its HIP back end.
  - when:
      facts:
        os: 'windows'
    text: Install the CUDA toolkit, then open a new terminal so that its `bin` folder is on `PATH`.
  - >-
    Install the CUDA {{torchCuda}} toolkit, which matches your PyTorch build, then `export
    PATH=/usr/local/cuda/bin:$PATH` where you start the program.
  - >-
    Install the CUDA toolkit (the version your PyTorch was built for, if you use it), then `export
    PATH=/usr/local/cuda/bin:$PATH` where you start the program. In a container, start from a `devel` CUDA image.
projectBugIf: '`nvcc` already runs in that environment, or this happens in our own image'
links:
  - https://docs.nvidia.com/cuda/cuda-installation-guide-linux/
examples:
  match:
    - 'sh: 1: nvcc: not found'
    - 'make: nvcc: No such file or directory'
    - 'zsh: command not found: nvcc'
    - "FileNotFoundError: [Errno 2] No such file or directory: '/usr/local/cuda/bin/nvcc'"
    - "RuntimeError: Could not find nvcc and default cuda_home='/usr/local/cuda' doesn't exist"
  miss:
    - 'nvcc: NVIDIA (R) Cuda compiler driver'
    - "nvcc fatal   : Unknown option '-Wall'"
  confirm: 'bash: nvcc: command not found'
  refute: 'Cuda compilation tools, release 12.4, V12.4.131'
