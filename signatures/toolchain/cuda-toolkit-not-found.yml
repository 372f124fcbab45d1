version: 1
id: toolchain/cuda-toolkit-not-found
kind: environment
title: the build cannot find a CUDA toolkit
confidence: likely
closable: true
keepOpenIf:
  - text: 'libdevice|or HIP|does not exist'
  - facts: { os: macos }
patterns:
  - 'CUDA_HOME environment variable is not set'
  - '(?:Cannot|Could not|Unable to) find CUDA_HOME'
  - 'CUDA_HOME (?:is not set|does not exist)'
  - 'No CMAKE_CUDA_COMPILER could be found'
  - 'The CMAKE_CUDA_COMPILER:'
  - 'CUDA Toolkit not found'
  - 'Could NOT find CUDA(?:Toolkit)? \(missing'
  - 'Specify CUDA_TOOLKIT_ROOT_DIR'
  - 'No CUDA toolset found'
  - 'Failed to find nvcc'
  - 'your installed Caffe2 version uses CUDA but I cannot find the CUDA'
  - 'Could not find (?:any )?CUDA installation'
  - 'name ''bare_metal_version'' is not defined'
  - 'was requested, but nvcc was not found'
  - 'libdevice not found at|Could not find any (?:cuda|cudnn|cublas_api)\w*\.h matching'
  - 'Can''t find CUDA or HIP installation'
  - 'assert cuda_home is not None'
  - 'Could not find (?:the )?compiler (?:set|specified) in (?:the )?environment variable CUDACXX'
doubtedBy:
  - when:
      facts:
        gfx: 'gfx'
    reason: this is an AMD machine, where nothing should ask for a CUDA toolkit
proven:
  - not:
      - text: 'libdevice|matching|or HIP|assert cuda_home|CUDACXX|The CMAKE_CUDA_COMPILER:'
cause:
  - when:
      text: 'No CUDA toolset'
    text: >-
      Visual Studio has no CUDA integration. The CUDA installer adds it only to the Visual Studio versions that it
      finds and supports.
  - >-
    CUDA code is being compiled, which needs the full toolkit. The driver and the PyTorch wheel do not include it,
    or it is installed where the build does not look.
check:
  - when:
      facts:
        os: 'windows'
    text: where.exe nvcc
  - command -v nvcc || echo absent; ls -d /usr/local/cuda*
confirmedBy: '^absent$|^INFO: Could not find files'
refutedBy: '^/\S+/bin/nvcc$'
fix:
  - when: { facts: { gpuVendor: 'amd' } }
    text: The report shows an AMD GPU, and this part is for NVIDIA's. Install the ROCm builds of the program and its GPU packages, or choose its HIP back end.
  - when:
      text: 'No CUDA toolset'
    text: >-
      Run the CUDA installer again with "Visual Studio Integration" selected, or configure with `-G Ninja` from a
      developer prompt.
  - when:
      facts:
        os: 'macos'
    text: CUDA does not exist for macOS. Follow the build instructions for CPU or Metal.
  - when:
      text: 'CUDA_HOME'
      facts: { os: windows }
    text: >-
      Install the CUDA toolkit, set `CUDA_HOME` to its folder and open a new terminal. PyTorch must be a CUDA build too,
      which plain `pip install torch` does not give on Windows.
  - >-
    Install the CUDA toolkit, or use a `devel` CUDA image. Then `export CUDA_HOME=/usr/local/cuda
    PATH=/usr/local/cuda/bin:$PATH` and build again from an empty build folder.
projectBugIf: you installed a prebuilt package or a CPU-only variant that should not compile CUDA code
links:
  - https://docs.nvidia.com/cuda/cuda-installation-guide-linux/
examples:
  match:
    - 'OSError: CUDA_HOME environment variable is not set. Please set it to your CUDA install root.'
    - 'RuntimeError: Cannot find CUDA_HOME. CUDA must be available to build the package.'
    - 'CMake Error: No CMAKE_CUDA_COMPILER could be found.'
    - log: 'CMake Error: No CUDA toolset found.'
      says: Visual Studio
    - 'tensorflow.python.framework.errors_impl.InternalError: libdevice not found at ./libdevice.10.bc'
    - |
      CMake Error at CMakeLists.txt:128 (message):
        Can't find CUDA or HIP installation.
    - |
      Traceback (most recent call last):
        File "/venv/lib/python3.12/site-packages/deep_gemm/__init__.py", line 40, in run
          assert cuda_home is not None
      AssertionError
    - 'CMake Error: Could not find compiler set in environment variable CUDACXX:'
    - log: |
        Traceback (most recent call last):
          File "C:\venv\Lib\site-packages\torch\utils\cpp_extension.py", line 40, in run
            join_home()
        OSError: CUDA_HOME environment variable is not set. Please set it to your CUDA install root.
      says: 'must be a CUDA build'
  miss:
    - export CUDA_HOME=/usr/local/cuda
  confirm: absent
  refute: /usr/local/cuda/bin/nvcc
