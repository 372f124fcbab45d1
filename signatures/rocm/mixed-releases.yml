version: 1
id: rocm/mixed-releases
kind: environment
title: libraries from different ROCm releases are mixed
confidence: likely
proven:
  - text: 'version .?(?:ROCR_1|hip_\d|amd_comgr_\d)'
patterns:
  - 'undefined symbol: \w+, version (?:ROCR_1|hip_\d|amd_comgr_\d)'
  - 'version (?:ROCR_1|hip_\d\.\d|amd_comgr_\d\.\d) not defined in file'
  - 'version .(?:hip|amd_comgr)_\d\.\d. not found'
  - 'libamd_smi\.so[.\d]*: undefined symbol: amdsmi_'
cause: One ROCm library asked another for a function that its release does not have. A second installation, the distribution's own packages, or the copies inside a Python package can each hide the right one.
check: ls -d /opt/rocm*; echo $LD_LIBRARY_PATH; pip list | grep -iE 'torch|rocm|amdsmi'
fix: Keep a single ROCm release, and take the others out of `LD_LIBRARY_PATH`. Install torch and `amdsmi` for that same release.
projectBugIf: it happens in our image, or after a clean install of one release
source: https://github.com/ROCm/amdsmi/issues/186
examples:
  match:
    - 'ImportError: /opt/rocm/lib/libamdhip64.so.6: undefined symbol: hsa_amd_memory_async_copy_on_engine, version ROCR_1'
    - 'ImportError: /opt/venv/lib/libtorch_hip.so: symbol hipGetDevicePropertiesR0600, version hip_6.0 not defined in file libamdhip64.so.6 with link time reference'
    - './app: /opt/rocm/lib/libamdhip64.so.6: version `hip_6.2'' not found (required by ./app)'
    - 'AttributeError: /opt/rocm/lib/libamd_smi.so: undefined symbol: amdsmi_get_gpu_enumeration_info'
  miss:
    - 'ImportError: /opt/venv/lib/ops.so: undefined symbol: _ZN3c103hip9SetDeviceEi'
