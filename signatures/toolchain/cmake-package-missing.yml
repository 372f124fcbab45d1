version: 1
id: toolchain/cmake-package-missing
kind: environment
title: CMake cannot find a package that the build needs
confidence: likely
specificity: general
patterns:
  - 'Could not find a package configuration file provided by(?: "(?P<name>[\w+.-]+)")?'
  - 'Could NOT find (?P<name>[\w+.-]+)(?: \(missing|: Found unsuitable|\.\s)'
  - 'By not providing "Find(?P<name>[\w+.-]+)\.cmake"'
  - 'Could not find a configuration file for package "(?P<name>[\w+.-]+)"'
  - 'The following variables are used in this project, but they are set to NOTFOUND'
  - '\b[A-Z]\w+-NOTFOUND: (?:command )?not found'
  - 'CMake Error.*\b(?P<name>BLAS|OpenCL|CLBlast|OpenBLAS|oneMKL) not found'
unless:
  - text: '^\s*-- '
  - nearby: 'CMake Warning'
supportedBy:
  - when:
      text: 'Could NOT find (?:CURL|OpenSSL|ZLIB|BLAS|OpenCL|MPI|PkgConfig)\b'
    reason: it is a well-known system library, whose development package is installed separately
doubtedBy:
  - when:
      nearby: 'CMakeFindDependencyMacro'
    reason: an installed package's own CMake file asks for it
  - when:
      text: 'set to NOTFOUND'
    reason: builds often look for libraries that newer toolkits have renamed or removed
subject: name
lookup:
  table: cmake-packages
  key: name
cause:
  - >-
    `{{name}}` is not installed with its development files, is the wrong version, or is in a folder that CMake does
    not search.
  - >-
    A dependency is not installed with its development files, or is in a folder that CMake does not search.
fix:
  - Run `{{install}}`, delete `CMakeCache.txt` and configure again.
  - >-
    Install it, or pass its location with `-DCMAKE_PREFIX_PATH`. Then delete `CMakeCache.txt` and configure again.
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
        CMake Error at /usr/share/cmake-3.22/Modules/CMakeFindDependencyMacro.cmake:47 (find_package):
          By not providing "FindWidget.cmake" in CMAKE_MODULE_PATH this project has
      says: an installed package's own CMake file asks for it
    - log: 'CMake Error: The following variables are used in this project, but they are set to NOTFOUND.'
      says: builds often look for libraries that newer toolkits have renamed or removed
  miss:
    - '-- Could NOT find Doxygen (missing: DOXYGEN_EXECUTABLE)'
