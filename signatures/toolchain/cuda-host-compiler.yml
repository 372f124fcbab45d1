version: 1
id: toolchain/cuda-host-compiler
kind: environment
title: this `nvcc` does not support the host compiler or its headers
confidence: likely
closable: true
patterns:
  - 'unsupported (?:GNU|clang|Microsoft Visual Studio) version'
  - 'std_function\.h.*parameter packs not expanded with'
  - 'identifier "(?:__builtin_(?:ia32|aarch64|neon|dynamic)_\w+|_Float(?:16|32|64|128)x?|__(?:Float|Int|Uint)\d+x\d+_t|__SV\w+_t)" is undefined'
  - 'exception specification is incompatible with that of previous function "(?:cospi|sinpi|rsqrt)'
  - 'The current installed version of \S+ \([\d.]{1,12}\) is (?:greater than the maximum|less than the minimum) required version by CUDA'
  - 'nvcc fatal\s{0,4}: (?:Host compiler targets unsupported OS|The version \(.+\) of the host compiler)'
  - 'STL1002: Unexpected compiler version'
  - '/usr/(?:include|lib/gcc)/\S+\(\d+\): error: (?:identifier "__(?:builtin|is|has)_\w+" is undefined|attribute "__malloc__" does not take arguments)'
  - 'gcc versions later than (?P<newest>\d+) are not supported'
supportedBy:
  - when:
      text: 'unsupported \w[\w ]+ version|required version by CUDA|STL1002'
    reason: the toolkit's own version check refused the compiler
doubtedBy:
  - when:
      text: 'arm_(?:neon|sve)\.h'
    reason: the code may be including ARM's vector header in a CUDA file, where it does not belong
keepOpenIf:
  - not:
      - text: 'unsupported \w[\w ]+ version|required version by CUDA'
proven:
  - not:
      - text: 'targets unsupported OS'
cause: >-
  Each CUDA toolkit works with a limited range of host compilers and C libraries. The ones here are outside that
  range, and usually too new.
check: nvcc --version; g++ --version
fix:
  - when:
      text: 'less than the minimum'
    text: >-
      Install a `g++` in the range that the message gives, select it with `CC` and `CXX`, and build again.
  - when:
      text: 'cospi|sinpi|rsqrt'
    text: >-
      The toolkit's math header disagrees with this glibc, whichever `g++` you use. Install a newer toolkit, or
      build in a container of a distribution that yours supports.
  - when:
      facts:
        os: 'windows'
    text: Install a newer CUDA toolkit, or select an older MSVC toolset that your toolkit lists as supported.
  - when:
      text: 'std_function\.h'
    text: Use CUDA 11.6.2 or later in place of the distribution's 11.5, or build with `g++-10` as the host compiler.
  - >-
    Install `g++-{{newest}}`, select it with `export CUDAHOSTCXX=g++-{{newest}}` (or `-ccbin`), and build from an empty
    folder. A newer toolkit also accepts newer compilers.
  - >-
    Install a newer toolkit, or an older `g++` that yours supports. Select it with `export
    CUDAHOSTCXX=/usr/bin/g++-N` (or `-ccbin`), where N is its version, and build from an empty folder.
projectBugIf: this happens with our own Dockerfile
links:
  - https://docs.nvidia.com/cuda/cuda-installation-guide-linux/
examples:
  match:
    - 'host_config.h:143:2: error: #error -- unsupported GNU version! gcc versions later than 12 are not supported!'
    - '/usr/include/c++/11/bits/std_function.h:435:145: error: parameter packs not expanded with ‘...’:'
    - 'amxtileintrin.h(42): error: identifier "__builtin_ia32_ldtilecfg" is undefined'
    - '/usr/include/stdlib.h(583): error: attribute "__malloc__" does not take arguments'
    - '/usr/include/c++/8/type_traits(1061): error: identifier "__is_assignable" is undefined'
    - 'RuntimeError: The current installed version of g++ (4.8.5) is less than the minimum required version by CUDA 11.7 (6.0.0).'
    - '/usr/include/bits/mathcalls.h(79): error: exception specification is incompatible with that of previous function "cospi"'
    - log: '/usr/lib/gcc/aarch64-linux-gnu/11/include/arm_neon.h(38): error: identifier "__Int8x8_t" is undefined'
      says: the code may be including ARM's vector header in a CUDA file
    - log: 'host_config.h:143:2: error: #error -- unsupported GNU version! gcc versions later than 13 are not supported!'
      says: CUDAHOSTCXX=g++-13
  miss:
    - 'src/tuple.cpp:12:5: error: parameter packs not expanded with ‘...’:'
    - 'a.cu(12): error: identifier "__builtin_assume" is undefined'
