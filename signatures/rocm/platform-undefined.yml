version: 1
id: rocm/platform-undefined
kind: usage
title: HIP headers were compiled without naming a platform
confidence: likely
patterns:
  - 'Must define exactly one of __HIP_PLATFORM_'
cause: '`hipcc` defines the platform for you. A plain C++ compiler does not, so the HIP headers cannot tell whether to target AMD or NVIDIA.'
check: hipconfig --cpp_config
fix: Compile with `hipcc`, link the CMake target `hip::host`, or add `-D__HIP_PLATFORM_AMD__`.
projectBugIf: our own build files produce the failing command
examples:
  match:
    - '/opt/rocm/include/hip/hip_runtime.h:66:2: error: ("Must define exactly one of __HIP_PLATFORM_AMD__ or __HIP_PLATFORM_NVIDIA__");'
  miss:
    - g++ -D__HIP_PLATFORM_AMD__ -c main.cpp
