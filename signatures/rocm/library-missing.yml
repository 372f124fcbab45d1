version: 1
id: rocm/library-missing
kind: environment
title: a ROCm library of the version that this build needs is missing
confidence: likely
patterns:
  - '(?P<library>lib(?:amdhip64|hsa-runtime64|hsakmt|MIOpen|rccl|amd_comgr|amd_smi|amdocl64|mcwamp\w*|hc_am)\.so[.\d]*): cannot open shared object file'
  - '(?P<library>libhip(?:blas\w*|sparse\w*|fft|rand|solver|rtc|_hcc)\.so[.\d]*): cannot open shared object file'
  - '(?P<library>libroc(?:blas|sparse|fft|rand|solver|tx64|tracer64|m_smi64|m-core|profiler[\w-]*)\.so[.\d]*): cannot open shared object file'
doubtedBy:
  - when:
      text: '(?:rocminfo|clinfo|/opt/rocm\S*): error while loading'
    reason: one of ROCm's own programs cannot find it, which its packages should have seen to
  - when:
      versions:
        torchCuda: '>=9'
    reason: the machine has an NVIDIA GPU, so ROCm code should not have been loaded
cause:
  - The loader cannot find `{{library}}`. Its package is not installed, belongs to another ROCm release, or lies outside the library path.
  - The loader cannot find one of the ROCm libraries.
check: ls -d /opt/rocm*; ldconfig -p | grep rocm
fix: Install the ROCm libraries (`rocm-hip-libraries`, `miopen-hip`, `rccl`) of the release that this build was made for, and add `/opt/rocm/lib` to `LD_LIBRARY_PATH`.
projectBugIf: this is our image, or a build that should not need ROCm
examples:
  match:
    - log: 'ImportError: libamdhip64.so.6: cannot open shared object file: No such file or directory'
      says: libamdhip64.so.6
    - 'ImportError: librocblas.so.4: cannot open shared object file: No such file or directory'
    - '/opt/rocm/bin/rocminfo: error while loading shared libraries: libhsa-runtime64.so.1: cannot open shared object file: No such file or directory'
  miss:
    - 'ImportError: librocksdb.so.8: cannot open shared object file: No such file or directory'
