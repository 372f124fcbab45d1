version: 1
id: toolchain/compiler-missing
kind: environment
title: no working C or C++ compiler is installed
confidence: likely
closable: true
patterns:
  - 'Failed to find C compiler|No working C\+\+ compiler found|no acceptable C compiler found'
  - 'No CMAKE_(?:C|CXX|ASM)_COMPILER could be found'
  - 'CMAKE_(?:C|CXX)_COMPILER not set, after EnableLanguage'
  - 'Could not find (?:the )?compiler (?:set|specified) in (?:the )?environment'
  - '(?:cannot execute|error trying to exec) [''‘]cc1(?:plus)?[''’]'
  - '(?:^|[ /])(?:gcc|g\+\+|cc|c\+\+|clang|clang\+\+): (?:[Cc]ommand not found|not found|No such file or directory)'
  - '''(?:gcc|g\+\+|cc|c\+\+|clang)'' is not recognized as'
  - 'No such file or directory: ''(?:[\w/-]*[/-])?(?:gcc|g\+\+|cc|c\+\+)'''
  - 'command ''(?:[\w/-]*[/-])?(?:gcc|g\+\+|cc)'' failed: No such file'
  - 'unable to execute ''(?:[\w/-]*[/-])?(?:gcc|g\+\+|cc)'': No such file'
  - 'Unknown compiler\(s\): \['
  - 'linker `(?:cc|gcc|clang)` not found|[Ff]ailed to find tool\. Is `(?:cc|gcc|c\+\+|g\+\+)(?:\.exe)?` installed'
  - 'C compiler "\w{2,8}" not found'
  - 'exec: "(?:gcc|g\+\+)": executable file not found'
  - 'process_begin: CreateProcess\(NULL, (?:cc|gcc|g\+\+)'
  - 'The CMAKE_(?:C|CXX)_COMPILER:'
  - 'Command ''\[''which'', ''[cg]\+\+''\]'' returned non-zero'
  - 'You have to install development tools first'
unless:
  - text: '/opt/rocm|variable CUDACXX'
  # The compiler ran.
  - text: 'No CMAKE_CXX_COMPILER|CMAKE_CXX_COMPILER not set'
    nearby: 'The CXX compiler identification is [A-Z]'
  - text: 'No CMAKE_C_COMPILER|CMAKE_C_COMPILER not set'
    nearby: 'The C compiler identification is [A-Z]'
supportedBy:
  - when:
      text: 'linker `|no acceptable C compiler|No CMAKE_\w+ could be found|cc1plus|Unknown compiler|cgo: '
    reason: the build tool searched for a compiler and found none
doubtedBy:
  - when: { text: 'after EnableLanguage' }
    reason: CMake also says this when it stopped before it looked for a compiler
keepOpenIf:
  - not:
      - text: 'linker `|no acceptable C compiler|cc1plus'
# A compiler named by its path, and most failures on Windows, can come from a wrong setting as well.
proven:
  - text:
      - 'linker `(?:cc|gcc)`|no acceptable C compiler|cc1plus|Failed to find C compiler|No working C\+\+ compiler|No CMAKE_CXX_COMPILER|install development tools|''which'''
      - '(?:^|[\s''"`])(?:(?:x86_64|aarch64)-linux-gnu-)?(?:gcc|g\+\+|cc|c\+\+)(?:: |[''"`])'
    not:
      - facts: { os: 'windows' }
  - text: 'C compiler "gcc"'
    facts: { os: windows }
cause:
  - when:
      text: 'cc1'
    text: '`gcc` is installed, but the `g++` of the same version is not.'
  - when:
      frames: 'triton|_inductor'
    text: >-
      PyTorch and Triton compile code while the program runs, so they need a compiler even when everything was
      installed from wheels.
  - Native code has to be compiled here, and no compiler was found.
check:
  - when:
      facts: { os: windows }
    text: where.exe cl gcc
  - ${CXX:-c++} -x c++ -fsyntax-only /dev/null && echo works || echo "no compiler"
confirmedBy: ['^no compiler$', '^INFO: Could not find files for the given pattern']
refutedBy: '^works$'
fix:
  - when:
      text: '"gcc"'
      facts: { os: windows }
    text: Install MinGW-w64, for example through MSYS2, and add its `bin` folder to `PATH`. Visual Studio's compiler will not do.
  - when:
      facts:
        os: 'windows'
    text: >-
      Install the Visual Studio Build Tools with "Desktop development with C++" and use their developer prompt. For
      a Makefile, use a MinGW shell such as w64devkit.
  - when:
      facts:
        os: 'macos'
    text: Run `xcode-select --install`.
  - when:
      facts:
        distro: 'fedora|rhel|centos|rocky|alma'
    text: Run `sudo dnf install gcc gcc-c++ make`.
  - when:
      facts:
        distro: 'alpine'
    text: Run `apk add build-base`.
  - when:
      facts:
        distro: 'arch'
    text: Run `sudo pacman -S base-devel`.
  - >-
    Install a compiler (`sudo apt install build-essential` on Debian and Ubuntu). If `CC` or `CXX` is set, make sure
    that it names a program that exists.
projectBugIf: this happens in our own image
examples:
  match:
    - 'RuntimeError: Failed to find C compiler. Please specify via CC environment variable.'
    - log: 'gcc: fatal error: cannot execute ‘cc1plus’: execvp: No such file or directory'
      says: same version
    - 'make: g++: No such file or directory'
    - 'error: linker `cc` not found'
    - 'cgo: C compiler "gcc" not found: exec: "gcc": executable file not found in $PATH'
    - 'CMake Error: Could not find the compiler specified in the environment variable CXX:'
    - 'subprocess.CalledProcessError: Command ''[''which'', ''c++'']'' returned non-zero exit status 1.'
    - log: |
        C:\src\demo> go build
        cgo: C compiler "gcc" not found: exec: "gcc": executable file not found in %PATH%
      says: 'MinGW-w64'
    - log: 'CMake Error: CMAKE_C_COMPILER not set, after EnableLanguage'
      says: 'stopped before it looked'
  miss:
    - |
      -- The CXX compiler identification is GNU 12.2.0
      CMake Error: No CMAKE_CXX_COMPILER could be found.
    - 'make: protocc: No such file or directory'
    - 'CMake Error: Could not find compiler set in environment variable CUDACXX:'
  confirm: "bash: c++: command not found\nno compiler"
  refute: works
