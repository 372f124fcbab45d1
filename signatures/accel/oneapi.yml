version: 1
id: accel/oneapi
kind: environment
title: Intel's oneAPI runtime is not loaded, or sees no GPU
confidence: likely
proven:
  - text: 'lib(?:sycl|mkl_sycl\w*)\.so|(?:icpx|icx): |ONEAPI_ROOT|lacks SYCL support'
closable: true
keepOpenIf:
  - text: 'cannot open shared object|(?i:device)|preferred GPU platform|sycl\.hpp'
patterns:
  - '(?P<library>lib(?:sycl|mkl_sycl\w*|svml|imf|intlc|ze_loader|ur_loader)\.so[.\d]*): cannot open shared object file'
  - 'No device of requested type.{0,40} available'
  - 'can not find preferred GPU platform'
  - '(?:PI|UR_RESULT)_ERROR_DEVICE_NOT_FOUND'
  - '(?:icpx|icx): (?:command )?not found'
  - 'sycl/sycl\.hpp''?:? (?:No such file|file not found)|C\+\+ compiler lacks SYCL support|Not detect ENV \{ONEAPI_ROOT\}|No sycl device found'
doubtedBy:
  - when:
      text: 'Native API'
    reason: a GPU that hangs in the middle of a run gives this code too
cause: SYCL programs need the oneAPI release that they were built with, loaded into the shell, and Intel's GPU compute driver.
check: sycl-ls
fix:
  - when:
      facts: { os: windows }
    text: Run oneAPI's `setvars.bat` in the same prompt. If `sycl-ls` then lists no GPU, update Intel's graphics driver.
  - when:
      text: 'cannot open shared object'
    text: Run `source /opt/intel/oneapi/setvars.sh`. If the number after `.so` differs from yours, install the oneAPI release that the program was built with.
  - Run `source /opt/intel/oneapi/setvars.sh`. If `sycl-ls` then lists no GPU, install the Level Zero driver and join the `render` group.
projectBugIf: '`sycl-ls` lists the GPU in the same shell'
source: https://github.com/ggml-org/llama.cpp/issues/25573
examples:
  match:
    - './app: error while loading shared libraries: libsycl.so.7: cannot open shared object file: No such file or directory'
    - 'what():  No device of requested type available.'
    - 'ggml-sycl.cpp:30:10: fatal error: ''sycl/sycl.hpp'' file not found'
    - 'Native API failed. Native API returns: -1 (PI_ERROR_DEVICE_NOT_FOUND)'
    - |
      CMake Error at CMakeLists.txt:14 (message):
        C++ compiler lacks SYCL support.
  miss:
    - 'found 1 SYCL devices:'
