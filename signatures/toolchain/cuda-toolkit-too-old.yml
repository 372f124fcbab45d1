version: 1
id: toolchain/cuda-toolkit-too-old
kind: environment
title: the CUDA toolkit in use is older than the code needs
confidence: likely
closable: true
# Only a check that the project makes on purpose shows that it has dropped the old toolkit.
keepOpenIf:
  - text: 'cuda_\w+\.h|undefined|declared|name a type|nvcc fatal|PTX ISA|no member|constexpr'
patterns:
  - '\bcuda_(?:fp[468]|bf16)\.h(?:: No such file|: 没有那个文件|'' file not found)'
  - 'identifier "(?:cuda[A-Z]|cu[A-Z]|CU[a-z_]|CUDA_(?:R|C|ERROR)_|CUBLAS_|cublas|__nv_|nv_bfloat|__cvta_|__shfl|__funnelshift|__syncwarp|__ldg|__h[a-z]{3}|__half|__bfloat|__float2|__dp4a|__grid_constant|__reduce_|__nanosleep)\w*" is undefined'
  - '[''‘](?:cuda[A-Z]|CU[a-z_]|CUDA_(?:R|C|ERROR)_|CUBLAS_)\w+[''’] (?:does not name a type|has not been declared|was not declared in this scope|undeclared)'
  - 'nvcc fatal\s{0,4}: Value ''(?:c\+\+\d\d|native|all|all-major)'' is not defined for option'
  - 'nvcc fatal\s{0,4}: Unknown option ''-{0,2}(?:forward-unknown-to-host-compiler|threads|compress-mode|generate-dependencies-with-compile|static-global-template-stub|extended-lambda)'
  - 'CUDA (?:version )?\d+\.\d+ or (?:higher|later|above|newer) is required'
  - 'only supported on CUDA \d+\.\d+ and above'
  - 'requires CUDA (?:version )?\d+\.\d+ or (?:higher|later|above|newer)'
  - 'requires PTX ISA \.?(?:version )?\d+\.\d+ or later'
  - 'namespace "cub" has no member'
  - 'NVCC version (?:should|must) be'
  - 'For CUDA versions < [\d.]{1,6} a target CUDA architecture must be explicitly provided'
  - 'A __device__ variable cannot be marked constexpr'
supportedBy:
  - when: &ancient
      versions:
        cudaToolkit: '<11'
    reason: CUDA {{cudaToolkit}} is older than current projects support
doubtedBy:
  - when:
      facts:
        gfx: 'gfx'
    reason: this is an AMD machine, where CUDA names should have been translated to HIP
  - when:
      text: '"(?:__h[a-z]|__half|__bfloat|__float2|__dp4a|CUBLAS_|cublas)'
    reason: the function is one that code can usually do without on older toolkits and GPUs
  - when:
      text: 'is undefined|declared|does not name a type|has no member'
      versions:
        cudaToolkit: '>=11.8'
    reason: CUDA {{cudaToolkit}} is recent, so the code probably lacks a version check or uses a name that was removed
  - when:
      text: 'cuda_fp[46]\.h|__nv_fp[46]|e8m0|GridDependency|Programmatic|(?i:green_?ctx|fabric|multicast)'
    reason: the name is a recent addition to CUDA, which projects usually put behind a version check
  - when:
      text: '"cub" has no member "(?:Sum|Max|Min|ArgMax|\w+Iterator)"'
    reason: CUDA 13 removed these names, so the toolkit may be too new for the code
proven:
  - *ancient
  - text: 'cuda_(?:fp8|bf16)\.h|nvcc fatal|is required|only supported on|requires CUDA|NVCC version|For CUDA versions'
cause:
  - >-
    The code uses a CUDA feature that this toolkit ({{cudaToolkit}}) does not have. An older `nvcc` often sits first
    on `PATH`, whichever CUDA version `nvidia-smi` shows.
  - >-
    The code uses a CUDA feature that this toolkit does not have. An older `nvcc` often sits first on `PATH`,
    whichever CUDA version `nvidia-smi` shows.
check: which -a nvcc; nvcc --version
confirmedBy: 'Cuda compilation tools, release (?:[5-9]\.|10\.|11\.[0-7],)'
refutedBy:
  output: 'Cuda compilation tools, release (?:12\.[89]|1[3-9]\.)'
  without: '^/usr/bin/nvcc$'
fix: >-
  Install a newer toolkit, put its `bin` folder first on `PATH` and set `CUDA_HOME` to it. Then delete the build
  folder or kernel cache and try again.
projectBugIf: your toolkit and GPU are among those that we list as supported
links:
  - https://docs.nvidia.com/cuda/cuda-installation-guide-linux/
examples:
  match:
    - 'utils.cuh:21:10: fatal error: cuda_fp8.h: No such file or directory'
    - 'op.h(75): error: identifier "__cvta_generic_to_shared" is undefined'
    - 'comm.h:16:3: error: ‘cudaGraph_t’ does not name a type'
    - "nvcc fatal   : Value 'c++17' is not defined for option 'std'"
    - 'RuntimeError: CUDA 11.8 or higher is required for compute capability 8.9.'
    - 'Makefile:100: *** I ERROR: For CUDA versions < 11.7 a target CUDA architecture must be explicitly provided via environment variable CUDA_DOCKER_ARCH'
    - log: |
        Cuda compilation tools, release 10.2, V10.2.89
        common.cuh(392): error: A __device__ variable cannot be marked constexpr
      says: CUDA 10.2 is older than current projects support
    - log: |
        Cuda compilation tools, release 12.4, V12.4.89
        a.cu(12): error: identifier "cudaMemcpyBatchAsync" is undefined
      says: CUDA 12.4 is recent
    - log: 'a.cu(12): error: identifier "cudaGridDependencySynchronize" is undefined'
      says: the name is a recent addition to CUDA
    - log: 'norm.cu(41): error: namespace "cub" has no member "Sum"'
      says: CUDA 13 removed these names
    - 'utils.cuh:21:10: fatal error: cuda_fp8.h: 没有那个文件或目录'
  miss:
    - 'nvcc fatal   : Value ''gnu++11'' is not defined for option ''std'''
    - 'kernel.cu(12): error: identifier "row_count" is undefined'
    - 'a.cu(12): error: identifier "CUDA_CHECK" is undefined'
  confirm: 'Cuda compilation tools, release 11.5, V11.5.119'
  refute: 'Cuda compilation tools, release 12.8, V12.8.93'
