version: 1
id: rocm/library-missing
kind: environment
title: a ROCm library of the version that this build needs is missing
confidence: likely
patterns:
  - '(?P<library>lib(?:amdhip64|hsa-runtime64|hsakmt|MIOpen|rccl|amd_comgr|amd_smi|amdocl64|mcwamp\w*|hc_am)\.so[.\d]*): cannot open shared object file'
  - '(?P<library>libhip(?:blas\w*|sparse\w*|fft|rand|solver|rtc|_hcc)\.so[.\d]*): cannot open shared object file'
  - '(?P<library>libroc(?:blas|sparse|fft|rand|solver|tx64|tracer64|m_smi64|m-core|profiler[\w-]*)\.so[.\d]*): cannot open shared object file'
  - '(?P<library>(?:amdhip64|hipblas|rocblas|amd_comgr)\w*\.dll).{0,20}(?:not found|is missing)'
doubtedBy:
  - when:
      text: '(?:rocminfo|clinfo|/opt/rocm\S*): error while loading'
    reason: one of ROCm's own programs cannot find it, which its packages should have seen to
  - when:
      text: 'dlerror: \S*libamdocl64'
    reason: OpenCL tries each registered driver, and goes on without those that are gone
cause:
  - The loader cannot find `{{library}}`. Its package is not installed, belongs to another ROCm release, or lies outside the library path.
  - The loader cannot find one of the ROCm libraries.
check:
  - when:
      text: '\.so'
    text: ls -d /opt/rocm*; find /opt/rocm*/ /usr/lib* -name '{{library}}' | grep . || echo absent
confirmedBy: '^absent$|^/opt/rocm\S*/{{library}}$'
refutedBy: '^/usr/lib(?:64|/[\w-]+-gnu)?/{{library}}$'
fix:
  - when:
      facts: { gpuVendor: 'nvidia|intel|apple' }
    text: This is a build for AMD GPUs. Install the one for your hardware instead.
  - when:
      text: '\.dll'
    text: Install the HIP SDK release that this build was made for, and put its `bin` folder on `PATH`.
  - when:
      text: 'librccl'
    text: Install the `rccl` package of your ROCm release. Then add `/opt/rocm/lib` to `LD_LIBRARY_PATH`.
  - when:
      text: 'libMIOpen'
    text: Install the `miopen-hip` package of your ROCm release. Then add `/opt/rocm/lib` to `LD_LIBRARY_PATH`.
  - If the file is under `/opt/rocm/lib`, add that folder to `LD_LIBRARY_PATH`. Otherwise install `rocm-hip-libraries` from the release that this build was made for; the number after `.so` must match.
projectBugIf: this is our image, or a build that should not need ROCm
examples:
  match:
    - log: 'ImportError: libamdhip64.so.6: cannot open shared object file: No such file or directory'
      says: libamdhip64.so.6
    - 'ImportError: librocblas.so.4: cannot open shared object file: No such file or directory'
    - '/opt/rocm/bin/rocminfo: error while loading shared libraries: libhsa-runtime64.so.1: cannot open shared object file: No such file or directory'
    - log: 'dlerror: /opt/rocm-5.0.0/opencl/lib/libamdocl64.so: cannot open shared object file: No such file or directory'
      says: 'goes on without'
  miss:
    - 'ImportError: librocksdb.so.8: cannot open shared object file: No such file or directory'
  confirm:
    - absent
    - /opt/rocm-6.2.0/lib/libamdhip64.so.6
  refute: /usr/lib/x86_64-linux-gnu/libamdhip64.so.6
