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
  - 'CANNOT LINK EXECUTABLE .+library "(?P<library>[\w+.-]+)" not found'
supportedBy:
  - when:
      text: '(?:Import|OS)Error\W{1,3}lib[\w+.-]+\.so\.\d'
    reason: a Python extension needs a system library, which `pip` does not install
  - when:
      text: '\blib(?:mpi|python3|mkl_|openblas|cusparseLt)[\w.]*\.so'
    reason: the library belongs to a run-time that is installed separately and has to be on the loader's path
  - when:
      text: '\blib(?:E?GL|OpenGL|X[a-z1]|xcb|xkb|g[td]k|glib|nss3|nspr4|atk|asound|pulse|gbm|cups|webkit2gtk|SDL2|fuse|usb-|secret|pcap|aio|atomic)[\w.-]*\.so\.?\d*:'
    reason: it is a common system library, which programs do not bundle
doubtedBy:
  - when:
      text: '-[0-9a-f]{8}\.so'
    reason: the name is that of a copy which a wheel should have bundled
  - when:
      text: 'Library not loaded: (?:@(?:rpath|loader_path|executable_path)/|/usr/local/Cellar/)'
    reason: the path was fixed when the program was linked, and belongs to its bundle or its build machine
# System libraries that programs do not bundle, and that every distribution has under the same name.
proven:
  - text: '(?:^|\s)lib(?:E?GL|GLU|OpenGL|OpenCL|g(?:lib|thread|object)-2\.0|gtk-3|SM|X(?:11|11-xcb|composite|cursor|damage|ext|i|randr|render|ss|tst)|xcb(?:-cursor|-icccm|-image|-keysyms|-render-util|-xinerama)?|xkbcommon(?:-x11)?|nss3|nspr4|atk(?:-bridge)?-[12]\.0|gbm|cups|pulse|secret-1|sndfile|usb-1\.0|numa|vulkan)\.so\.\d+: cannot open|lib(?:nss3|nspr4)\.so: cannot open'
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
      text: 'cannot open shared|=> not found|无法打开|needed by \S+ not found'
    text: 'LD_TRACE_LOADED_OBJECTS=1 LD_PRELOAD={{library}} /bin/true 2>/dev/null | grep -F {{library}} || echo absent'
confirmedBy:
  # A library without a version in its name is mostly one that comes with the program.
  output: '^absent$'
  when:
    text: '\.so\.\d'
refutedBy: '{{library}} => /'
fix:
  - when:
      text: 'libpython'
    text: Add your interpreter's `lib` folder to `LD_LIBRARY_PATH`. In conda, that is `$CONDA_PREFIX/lib`.
  - when:
      text: 'libmpi'
    text: >-
      Add the `lib` folder of the MPI that the program was built with to `LD_LIBRARY_PATH`, and use the `mpirun` of that
      same MPI.
  - when:
      text: 'Library not loaded: /(?:opt/homebrew|usr/local)/'
    text: >-
      Homebrew has upgraded or removed that library. Reinstall the program with `brew reinstall`, or rebuild it if you
      compiled it.
  - Run `{{install}}`.
  - when:
      text: 'lib(?:boost_|icu|protobuf|ssl|crypto|ffi|readline|av[cfu]|hdf5|opencv_|Qt\d)[\w-]*\.so\.\d'
    text: >-
      Each release of a distribution has its own version of this library. Rebuild the program here, or use a package
      made for your release or a static build. Do not link another version to that name.
  - when:
      facts:
        os: 'macos'
    text: Install the library, or rebuild the program if an upgrade replaced the version that it was built against.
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
    - log: 'ImportError: libgomp-a34b3233.so.1: cannot open shared object file: No such file or directory'
      says: the name is that of a copy which a wheel should have bundled
    - './cli: error while loading shared libraries: libwidget.so: cannot open shared object file: No such file or directory'
    - log: './demo: error while loading shared libraries: libboost_chrono.so.1.82.0: cannot open shared object file: No such file or directory'
      says: Rebuild the program here
    - log: 'dyld[412]: Library not loaded: /opt/homebrew/opt/gmp/lib/libgmp.10.dylib'
      says: brew reinstall
  miss:
    - libgomp.so.1 => /usr/lib/libgomp.so.1
  confirm: absent
  refute: 'libGL.so.1 => /lib/x86_64-linux-gnu/libGL.so.1 (0x00007f0000000000)'
