version: 1
id: toolchain/cuda-link-libraries
kind: environment
title: the linker cannot find CUDA's libraries
confidence: likely
patterns:
  - '(?:cannot find|unable to find library) -l(?P<library>cuda|cudart\w{0,7}|cudadevrt|cublas\w{0,10}|culibos|nvrtc|nvidia-ml|curand|cufile)\b'
supportedBy:
  - when: &atRunTime
      nearby: 'cuda_utils\.|__triton_launcher|/triton/'
    reason: the kernel is compiled at run time, against the libraries of this machine
  - when:
      text: 'compiler_compat|-conda-linux-'
    reason: conda's linker does not search the system's library folders
proven:
  - *atRunTime
  - text: '(?:compiler_compat|-conda-linux-).* -l(?:cuda|cudart|curand)\b'
cause:
  - when:
      text: '-lcuda\b'
    text: >-
      Linking needs a file named `libcuda.so`. The driver often installs only `libcuda.so.1`, and an image being
      built has no driver at all.
  - >-
    The toolkit's libraries are not in the folders that the linker searches. Conda puts them in `lib`, while many
    builds look in `lib64`.
check: ldconfig -p | grep libcuda; ls "${CUDA_HOME:-/usr/local/cuda}"/lib*/stubs
fix:
  - when: { facts: { gpuVendor: 'amd' } }
    text: The report shows an AMD GPU, and this part is for NVIDIA's. Install the ROCm builds of the program and its GPU packages, or choose its HIP back end.
  - Add the toolkit's library folder and its `stubs` subfolder to `LIBRARY_PATH`, for example `export LIBRARY_PATH=/usr/local/cuda/lib64:/usr/local/cuda/lib64/stubs`. Keep `stubs` out of `LD_LIBRARY_PATH` when you run.
projectBugIf: this happens with our own Dockerfile or image
source: https://github.com/pytorch/pytorch/issues/103417
examples:
  match:
    - '/usr/bin/ld: cannot find -lcuda: No such file or directory'
    - log: '/opt/conda/compiler_compat/ld: cannot find -lcudart: No such file or directory'
      says: conda's linker does not search the system's library folders
    - log: |
        /usr/bin/ld: cannot find -lcuda
        collect2: error: ld returned 1 exit status
        subprocess.CalledProcessError: Command '['/usr/bin/gcc', '/tmp/t/main.c', '-o', '/tmp/t/cuda_utils.so']' returned non-zero exit status 1.
      says: the kernel is compiled at run time
  miss:
    - '/usr/bin/ld: cannot find -lnuma'
