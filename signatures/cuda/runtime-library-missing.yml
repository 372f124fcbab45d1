version: 1
id: cuda/runtime-library-missing
kind: environment
title: a CUDA library of the version that this build needs is missing
confidence: likely
proven:
  - text: '\.so\.12\b'
    versions: { torchCuda: '<12' }
  - text: '\.so\.13\b'
    versions: { driverCuda: '<13' }
  - text: 'lib(?:cudart|cublas|cusparse|cusolver|curand|cufft)\.so\.[7-9]\b|libcudart\.so\.1[01]\b|libcublas\w*\.so\.1[01]\b|libcudnn\w*\.so\.[5-8]\b'
  - text: 'Unable to load any of|Could not locate cudnn|is not found or cannot be loaded'
patterns:
  - '(?P<library>libcu(?:dart|dnn\w*|blas(?:Lt)?|sparse(?:Lt)?|solver|fft|rand|pti|file|tensor)\.so[.\d]*): cannot open shared object file'
  - '(?P<library>libnv(?:rtc(?:-builtins)?|JitLink|ToolsExt|shmem_host|infer\w*)\.so[.\d]*): cannot open shared object file'
  - 'lib(?:cu|nv)\w+\.so\S{0,20} not found in the system path'
  - '(?P<library>cu(?:dart|blas(?:Lt)?|dnn)64_\d+\.dll).{0,20}(?:not found|is missing)'
  - 'Unable to load any of \{libcudnn'
  - 'failed to open (?P<library>libnvrtc-builtins\.so[.\d]*)'
  - 'DNN library is not found|Could not locate (?P<library>cudnn\w*\.dll)'
  - 'Library (?P<library>(?:lib)?cu(?:blas|dnn)[\w.]+) is not found or cannot be loaded'
  - 'LoadLibrary failed with error 126 .*onnxruntime_providers_(?:cuda|tensorrt)\.dll|Failed to create CUDAExecutionProvider'
  - 'CUDA Setup failed despite GPU being available'
supportedBy:
  - when:
      text: '\.so\.12\b'
      versions:
        torchCuda: '!=12.*'
    reason: the library belongs to CUDA 12, but this torch was built for {{torchCuda}}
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
      text: 'Could not load dynamic library'
      not: { nearby: 'Skipping registering GPU devices' }
    reason: TensorFlow says this on every machine without CUDA, and goes on
cause:
  - The program was built against `{{library}}`, and the loader cannot find it. Most often the package was made for another major version of CUDA or cuDNN than the one installed.
  - The loader cannot find one of the CUDA libraries. Most often the package was made for another major version of CUDA or cuDNN than the one installed.
check:
  - when:
      text: '\.dll'
    text: where.exe cudart64* cublas64* cudnn64*
  - find /usr/local/cuda*/ /usr/lib "$(python -c 'import sys; print(sys.prefix)')" -name '{{library}}' | grep . || echo absent
  - python -m pip list | grep -iE 'torch|nvidia'
confirmedBy: '^/usr/local/cuda\S*/{{library}}$'
fix:
  - when:
      facts: { gpuVendor: 'amd|ascend|intel|apple' }
    text: This is a build for NVIDIA GPUs. Install the one for your hardware instead.
  - when:
      text: 'onnxruntime|ExecutionProvider'
    text: Install the CUDA and cuDNN major versions that your `onnxruntime-gpu` release lists, where the loader finds them. Importing a matching torch first also loads them.
  - when:
      text: 'CUDA Setup failed'
    text: Run `pip install -U bitsandbytes`, since older releases lack Windows and recent CUDA versions.
  - when:
      text: '\.dll'
    text: Install the CUDA or cuDNN version in the file's name, and put its `bin` folder on `PATH`.
  - when:
      text: 'lib(?:cudart|cublas\w*|nvrtc)\.so\.12\b'
      not: { versions: { torchCuda: '12' } }
    text: The package was built for CUDA 12, so install it with a torch for CUDA 12, or take its variant for your CUDA version. If the file exists, add its folder to `LD_LIBRARY_PATH`.
  - Install the variant of the package that is built for CUDA {{torchCuda}}, like your torch. If the file exists, add its folder to `LD_LIBRARY_PATH`.
  - Install the variant of the package that matches your CUDA version, or the version that the file's name asks for. If the file exists, add its folder to `LD_LIBRARY_PATH`.
projectBugIf: this is our image, a build without CUDA, or a fresh install made as documented
examples:
  match:
    - log: 'ImportError: libcudart.so.12: cannot open shared object file: No such file or directory'
      says: libcudart.so.12
    - 'ImportError: libnvrtc.so.13: cannot open shared object file: No such file or directory'
    - 'ValueError: libcublas.so.*[0-9] not found in the system path [''/opt/venv/lib'']'
    - 'tensorflow.python.framework.errors_impl.UnimplementedError: DNN library is not found.'
    - 'ImportError: libcublas.so.9.0: cannot open shared object file: No such file or directory'
    - 'RuntimeError: Library cublas64_12.dll is not found or cannot be loaded'
    - log: 'Could not load dynamic library ''libcudart.so.11.0''; dlerror: libcudart.so.11.0: cannot open shared object file: No such file or directory'
      says: 'and goes on'
  miss:
    - 'ImportError: libcurl.so.4: cannot open shared object file: No such file or directory'
  confirm: /usr/local/cuda-12.4/lib64/libcudart.so.12
