version: 1
id: toolchain/cmake-package-missing
kind: environment
title: CMake cannot find a package that the build needs
confidence: likely
specificity: general
patterns:
  - 'Could not find a package configuration file provided by(?: "(?P<name>[\w+.-]+)")?'
  - 'Could NOT find (?P<name>[\w+.-]+)(?: \(missing|: Found unsuitable|\.\s|, try to set)'
  - 'By not providing "Find(?P<name>[\w+.-]+)\.cmake"'
  - 'Could not find a configuration file for package "(?P<name>[\w+.-]+)"'
  - 'Unable to find the requested (?P<name>Boost) libraries'
  - 'The following variables are used in this project, but they are set to NOTFOUND'
  - '\b[A-Z]\w+-NOTFOUND: (?:command )?not found'
  - 'CMake Error.*\b(?P<name>BLAS|OpenCL|CLBlast|OpenBLAS|oneMKL) not found'
unless:
  - text: '^\s*-- '
  - nearby: 'CMake Warning'
supportedBy:
  - when:
      text: '(?:find |provided by "|"Find|requested )(?:ALSA|BISON|BLAS|Boost|BZip2|CURL|Curses|Doxygen|ECM|Eigen3|EXPAT|FLEX|Freetype|Gettext|GLEW|glfw3|GTest|HDF5|ICU|JNI|JPEG|LAPACK|LibXml2|MPI|OpenAL|OpenCL|OpenCV|OpenGL|OpenMP|OpenSSL|PkgConfig|PNG|Protobuf|Qt[56]\w*|SDL2|SQLite3|SWIG|Vulkan|wxWidgets|X11|ZLIB)\b'
    reason: it is a well-known package, whose development files are installed separately
doubtedBy:
  - when:
      nearby: 'CMakeFindDependencyMacro'
    reason: an installed package's own CMake file asks for it
  - when:
      text: 'set to NOTFOUND'
    reason: the build uses a library without having checked for it, often one that has been renamed or removed
# On Windows and macOS, these are as often installed where CMake does not look.
proven:
  - text:
      - 'Could NOT find (?:ALSA|BISON|BLAS|Boost|BZip2|CURL|Curses|EXPAT|FLEX|Freetype|Gettext|GLEW|JPEG|LAPACK|LibXml2|OpenAL|OpenGL|OpenSSL|PkgConfig|PNG|SQLite3|SWIG|X11|ZLIB)[ .,]'
      - '(?:provided by "|"Find)(?:ECM|Eigen3|gflags|glfw3|glog|OpenCV|SDL2|yaml-cpp)[".]'
    not:
      - text: '[Ff]ound (?:un)?suitable|found version'
      - facts: { os: 'windows|macos|bsd' }
subject: name
lookup:
  table: cmake-packages
  key: name
cause:
  - when: &incomplete
      text: '\(missing: .+\(found (?:suitable )?version'
    text: CMake found a copy of `{{name}}`, but not the parts that the message lists as missing.
  - >-
    `{{name}}` is not installed with its development files, is the wrong version, or is in a folder that CMake does
    not search.
  - >-
    A dependency is not installed with its development files, or is in a folder that CMake does not search.
check:
  - when: &otherVersion
      text: 'a configuration file for package|Found unsuitable'
    text: grep -rs --include=CMakeCache.txt {{name}}_DIR .
  - when:
      facts: { os: macos }
    text: brew list --versions {{package}} || echo "needs {{package}}"
  - when:
      facts: { distro: fedora|rhel }
    text: rpm -q {{package}} || echo "needs {{package}}"
  - when:
      not:
        facts: { distro: arch|alpine }
    text: dpkg -s {{package}} 2>/dev/null | grep '^Status' || echo "needs {{package}}"
confirmedBy:
  output: '^needs [\w.+@ -]+$'
refutedBy: '^Status: install ok installed$'
fix:
  - when: *incomplete
    text: >-
      Install those parts for the version that CMake found. If you meant another copy, pass its folder as
      `-DCMAKE_PREFIX_PATH`. Then delete `CMakeCache.txt` and configure again.
  - when: *otherVersion
    text: >-
      The copy that CMake found is not the version that the build asks for. Install that version, pass its folder as
      `-DCMAKE_PREFIX_PATH`, delete `CMakeCache.txt` and configure again.
  - Run `{{install}}`, delete `CMakeCache.txt` and configure again.
  - >-
    Install it or, if you built it yourself, pass the folder that it was installed to as `-DCMAKE_PREFIX_PATH`. Then
    delete `CMakeCache.txt` and configure again.
projectBugIf: you installed everything that our build instructions list
examples:
  match:
    - log: 'CMake Error: Could NOT find CURL (missing: CURL_LIBRARY CURL_INCLUDE_DIR)'
      says: libcurl4-openssl-dev
    - 'CMake Error: Could not find a package configuration file provided by "gflags" with any of the following names:'
    - |
      CMake Error at common/CMakeLists.txt:85 (message):
        Could NOT find CURL.  Hint: to disable this feature, set -DLLAMA_CURL=OFF
    - log: |
        CMake Error at /usr/share/cmake-3.22/Modules/FindPackageHandleStandardArgs.cmake:230 (message):
          Could NOT find OpenSSL, try to set the path to OpenSSL root folder in the
          system variable OPENSSL_ROOT_DIR (missing: OPENSSL_CRYPTO_LIBRARY)
      says: libssl-dev
    - log: |
        CMake Error at /usr/share/cmake-3.22/Modules/CMakeFindDependencyMacro.cmake:47 (find_package):
          By not providing "FindWidget.cmake" in CMAKE_MODULE_PATH this project has
      says: an installed package's own CMake file asks for it
    - 'CMake Error: The following variables are used in this project, but they are set to NOTFOUND.'
    - log: 'CMake Error: Could not find a configuration file for package "Qt6" that is compatible with requested version "6.5".'
      avoids: apt-get
    - log: 'CMake Error: Could NOT find Boost (missing: filesystem thread) (found suitable version "1.74.0", minimum required is "1.60")'
      says: 'found a copy of `Boost`'
      avoids: 'apt-get'
  miss:
    - '-- Could NOT find Doxygen (missing: DOXYGEN_EXECUTABLE)'
  confirm: needs libcurl4-openssl-dev
  refute: 'Status: install ok installed'
