version: 1
id: ascend/transport-library-path
kind: environment
title: Mooncake's Ascend transport library is outside the library path
confidence: likely
proven: true
patterns:
  - 'ascend_transport\w*\.so: cannot open shared object file'
cause: A source build installs this library in a directory, usually `/usr/local/lib`, that the loader is not searching.
check: find /usr/local -name '*ascend_transport*.so'
fix: Add that directory to `LD_LIBRARY_PATH`, or run `sudo ldconfig`.
projectBugIf: a published wheel or image does not contain the library
source: https://github.com/vllm-project/vllm-ascend/issues/6949
examples:
  match:
    - 'ImportError: ascend_transport.so: cannot open shared object file: No such file or directory'
  miss:
    - 'ImportError: libtransport.so: cannot open shared object file: No such file or directory'
