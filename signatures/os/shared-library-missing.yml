version: 1
id: os/shared-library-missing
kind: environment
title: a shared library is not installed or not on the loader's path
confidence: possible
specificity: general
patterns:
  - '(?P<library>[\w+.-]+\.so[\d.]*): cannot open shared object file'
  - 'Library not loaded: (?:\S*/)?(?P<library>[\w+.-]+)'
  - 'Error loading shared library (?P<library>[\w+.-]+):'
  - '(?P<library>lib[\w+.-]+\.so[\d.]*): 无法打开共享对象文件'
  - '(?P<library>lib[\w+.-]+\.so[\d.]*), needed by \S+ not found'
  - '(?P<library>lib[\w+.-]+\.so[\d.]*) => not found'
  - 'CANNOT LINK EXECUTABLE .{1,100}library "(?P<library>[\w+.-]+)" not found'
supportedBy:
  - when:
      text: '(?:Import|OS)Error\W{1,3}lib[\w+.-]+\.so\.\d'
    reason: a Python extension needs a system library, which `pip` does not install
  - when:
      text: '\blib(?:mpi|python3|mkl_|openblas|cusparseLt)[\w.]*\.so'
    reason: the library belongs to a run-time that is installed separately and has to be on the loader's path
doubtedBy:
  - when:
      text: 'lib(?:tinfo|ncursesw?)\.so\.5|lib(?:ssl|crypto)\.so\.1|libffi\.so\.[67]'
    reason: current distributions no longer ship this version, so the binary should not need it
  - when:
      text: '-[0-9a-f]{8}\.so'
    reason: the name is that of a copy which a wheel should have bundled
subject: library
lookup:
  table: libraries
  key: library
cause:
  - when:
      text: 'libpython'
    text: >-
      The extension needs Python's shared library, which conda and self-built interpreters keep outside the loader's
      search path.
  - >-
    The program needs `{{library}}` and cannot find it. It is absent, present only in another version, or in a
    folder that the loader does not search.
  - >-
    The program needs a shared library that is absent, present only in another version, or in a folder that the
    loader does not search.
check:
  - when:
      facts:
        os: 'macos'
    text: echo $DYLD_LIBRARY_PATH
  - ldconfig -p | grep -F {{library}}
fix:
  - Run `{{install}}`.
  - when:
      facts:
        os: 'macos'
    text: >-
      Install the library, or rebuild the program if an upgrade replaced the version that it was built against.
  - >-
    Install that version of the library. If you have it, add its folder to `LD_LIBRARY_PATH`, or run `sudo ldconfig`
    after installing from source.
projectBugIf: the library is ours, or our wheel or image should include it
examples:
  match:
    - log: 'ImportError: libGL.so.1: cannot open shared object file: No such file or directory'
      says: libgl1
    - log: './server: error while loading shared libraries: libgomp.so.1: cannot open shared object file: No such file or directory'
      says: libgomp1
    - 'dyld[412]: Library not loaded: @rpath/libomp.dylib'
    - 'CANNOT LINK EXECUTABLE "./demo": library "libomp.so" not found: needed by main executable'
    - log: './bench: error while loading shared libraries: libmpi.so.40: cannot open shared object file: No such file or directory'
      says: the library belongs to a run-time that is installed separately and has to be on the loader's path
    - log: 'ImportError: libtinfo.so.5: cannot open shared object file: No such file or directory'
      says: current distributions no longer ship this version
    - log: 'ImportError: libgomp-a34b3233.so.1: cannot open shared object file: No such file or directory'
      says: the name is that of a copy which a wheel should have bundled
    - './cli: error while loading shared libraries: libwidget.so: cannot open shared object file: No such file or directory'
  miss:
    - libgomp.so.1 => /usr/lib/libgomp.so.1
