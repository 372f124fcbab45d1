version: 1
id: nccl/library-mismatch
kind: environment
title: the NCCL library is missing, or older than the program expects
confidence: likely
proven:
  - text: 'built in|library is too old|libtorch_cuda\.so: undefined symbol'
closable: true
keepOpenIf:
  - text: 'built in|cannot open shared object|undefined (?:symbol|reference)'
  - text: 'captured in a graph'
patterns:
  - 'undefined symbol: (?P<symbol>nccl[A-Z]\w+)'
  - 'undefined reference to .(?P<symbol>nccl[A-Z]\w+)'
  - '(?P<library>libnccl\.so[.\d]*): cannot open shared object file'
  - 'Failed to load NCCL library from'
  - 'Distributed package doesn.t have NCCL built in'
  - 'NCCL library is too old\. This application was compiled with'
  - 'NCCL cannot be captured in a graph if either it wasn.t built with CUDA runtime'
doubtedBy:
  - when:
      text: 'Failed to load NCCL library from'
    reason: the program looks for NCCL in a place of its own choosing
cause:
  - when:
      text: 'captured in a graph'
    text: CUDA graphs need an NCCL built for CUDA 11.3 or later, and driver 465 or later. Some NCCL packages for CUDA 11 were built for 11.0.
  - when:
      text: 'built in'
    text: This PyTorch build has no NCCL. The Windows, macOS and CPU-only builds never do.
  - The NCCL that was found, if any, does not provide `{{symbol}}`. An older copy may be hiding the right one.
  - The loader cannot find `{{library}}`. It is not installed, or its folder is not searched.
  - The program could not load an NCCL that it can use.
check:
  - when: { not: [{ frames: '\.py$' }, { text: '^\w*Error: |-packages[/\\]|torch' }] }
    text: ldconfig -p | grep nccl; echo $LD_LIBRARY_PATH
  - pip list | grep -i nccl; ldconfig -p | grep nccl
fix:
  - when:
      text: 'captured in a graph'
    text: Install an NCCL built for a later CUDA and update the driver, or turn CUDA graphs off (`--enforce-eager` in vLLM).
  - when:
      text: 'built in'
    text: Use the `gloo` back end, or a CUDA build of PyTorch on Linux.
  - when:
      text: 'undefined reference'
    text: Put `-lnccl` after your object files on the link line, with `-L` pointing at the NCCL that matches the header.
  - when: { not: [{ frames: '\.py$' }, { text: '^\w*Error: |-packages[/\\]|torch' }] }
    text: Add the folder that holds `{{library}}` to `LD_LIBRARY_PATH`; after a build from source, that is `build/lib`. If you have no such file, install that version of NCCL.
  - when: { not: [{ frames: '\.py$' }, { text: '^\w*Error: |-packages[/\\]|torch' }] }
    text: Install the NCCL that the program was built with, and take older copies out of `LD_LIBRARY_PATH` and `LD_PRELOAD`.
  - Reinstall torch so that it brings its own NCCL package, or install the matching NCCL. Take older copies out of `LD_LIBRARY_PATH` and `LD_PRELOAD`.
projectBugIf: it happens in our image or after a fresh install
examples:
  match:
    - log: 'ImportError: /opt/venv/lib/libtorch_cuda.so: undefined symbol: ncclCommRegister'
      says: ncclCommRegister
    - log: 'main.cu:(.text+0xd8): undefined reference to `ncclCommDestroy'''
      says: -lnccl
    - log: 'RuntimeError: Distributed package doesn''t have NCCL built in'
      says: gloo
    - 'NCCL WARN NCCL library is too old. This application was compiled with NCCL version 2.29.2, but is running with NCCL library version 2.28.3.'
    - 'ERROR Failed to load NCCL library from libnccl.so.2 .'
    - log: 'node1:20:20 [0] misc/strongstream.cc:53 NCCL WARN NCCL cannot be captured in a graph if either it wasn''t built with CUDA runtime >= 11.3 or if the installed CUDA driver < R465.'
      says: '--enforce-eager'
    - log: './bench: error while loading shared libraries: libnccl.so.1: cannot open shared object file: No such file or directory'
      says: holds `libnccl.so.1`
      avoids: torch
  miss:
    - 'ImportError: /opt/venv/lib/ext.so: undefined symbol: _ZN3c104cuda9SetDeviceEi'
