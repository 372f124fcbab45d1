version: 1
id: cuda/runtime-library-missing
kind: environment
title: a CUDA library of the version that this build needs is missing
confidence: possible
patterns:
  - '(?P<library>libcu(?:dart|dnn\w*|blas(?:Lt)?|sparse(?:Lt)?|solver|fft|rand|pti|file|tensor)\.so[.\d]*): cannot open shared object file'
  - '(?P<library>libnv(?:rtc(?:-builtins)?|JitLink|ToolsExt|shmem_host|infer\w*)\.so[.\d]*): cannot open shared object file'
  - 'lib(?:cu|nv)\w+\.so\S{0,20} not found in the system path'
  - '(?P<library>cu(?:dart|blas(?:Lt)?|dnn)64_\d+\.dll).{0,20}(?:not found|is missing)'
  - 'Unable to load any of \{libcudnn'
  - 'failed to open (?P<library>libnvrtc-builtins\.so[.\d]*)'
  - 'DNN library is not found|Could not locate (?P<library>(?:cudnn|zlibwapi)\w*\.dll)'
supportedBy:
  - when:
      text: '\.so\.12\b'
      versions:
        torchCuda: '<12'
    reason: the library belongs to CUDA 12, but this torch was built for {{torchCuda}}
  - when:
      text: '\.so\.12\b'
      versions:
        cudaToolkit: '<12'
    reason: the library belongs to CUDA 12, but the toolkit is {{cudaToolkit}}
  - when:
      text: '\.so\.13\b'
      versions:
        driverCuda: '<13'
    reason: the library belongs to CUDA 13, but the driver supports only {{driverCuda}}
  - when:
      text: 'lib(?:cudart|cublas)\.so\.(?:[7-9]|10)\b|libcudnn\w*\.so\.[5-7]\b|libcudnn_(?:ops|cnn)|libnvinfer|\.dll|DNN library'
    reason: this library comes with a toolkit or cuDNN that is installed separately
doubtedBy:
  - when:
      facts:
        gfx: 'gfx'
    reason: the machine has an AMD GPU, so NVIDIA code should not have been loaded
cause:
  - The program was built against `{{library}}`, and the loader cannot find it. Most often the package was made for another major version of CUDA or cuDNN than the one installed.
  - The loader cannot find one of the CUDA libraries. Most often the package was made for another major version of CUDA or cuDNN than the one installed.
check: ldconfig -p | grep -E 'libcu|libnv'; pip list | grep -iE 'torch|nvidia'
fix:
  - Install the variant of the package that is built for CUDA {{torchCuda}}, like your torch, or reinstall both in a fresh environment. If the file exists, add its directory to `LD_LIBRARY_PATH`.
  - Install the variant of the package that matches your CUDA version, or install the version that the file name asks for. If the file exists, add its directory to `LD_LIBRARY_PATH`.
projectBugIf: this is our image, a build without CUDA, or a fresh install made as documented
examples:
  match:
    - log: 'ImportError: libcudart.so.12: cannot open shared object file: No such file or directory'
      says: libcudart.so.12
    - 'ImportError: libnvrtc.so.13: cannot open shared object file: No such file or directory'
    - 'ValueError: libcublas.so.*[0-9] not found in the system path [''/opt/venv/lib'']'
    - 'tensorflow.python.framework.errors_impl.UnimplementedError: DNN library is not found.'
    - 'ImportError: libcublas.so.9.0: cannot open shared object file: No such file or directory'
  miss:
    - 'ImportError: libcurl.so.4: cannot open shared object file: No such file or directory'
