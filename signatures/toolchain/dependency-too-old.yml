version: 1
id: toolchain/dependency-too-old
kind: environment
title: an installed dependency is older than the build asks for
confidence: likely
patterns:
  - 'Could NOT find (?P<name>[\w+.-]+): Found unsuitable version "(?P<foundVersion>\d[\w.]*)", but required is at least "(?P<neededVersion>[\d.]+)"'
  - 'Requested ''(?P<module>[\w+.-]+) >= (?P<neededVersion>[\d.]+)'' but version of .+ is (?P<foundVersion>\d[\w.]*)'
  - 'Package ''(?P<module>[\w+.-]+)'' has version ''(?P<foundVersion>\d[\w.]*)'', required version is ''>= (?P<neededVersion>[\d.]+)'''
  - 'ERROR: .*need ''(?P<module>[\w+.-]+)'' \[''>= ?(?P<neededVersion>[\d.]+)''\] found ''(?P<foundVersion>\d[\w.]*)'''
  - 'ERROR: (?P<name>Meson) version is (?P<foundVersion>[\d.]+) but project requires >= ?(?P<neededVersion>[\d.]+)'
  - 'error: (?P<name>Autoconf) version (?P<neededVersion>[\d.]+) or higher is required'
  - 'error: require (?P<name>Automake) (?P<neededVersion>[\d.]+), but have (?P<foundVersion>[\d.]+)'
  - 'configure: error: .*(?:is too old|version too old)'
unless:
  - text: '^\s*-- Could NOT|version "0\.0\.0"|pkg-config script'
  - nearby: 'CMake Warning'
proven:
  - not:
      - text: 'configure: error: .*too old'
cause:
  - The build needs `{{module}}` {{neededVersion}} or newer, and found {{foundVersion}}.
  - The build needs `{{name}}` {{neededVersion}} or newer, and found {{foundVersion}}.
  - The build needs `{{name}}` {{neededVersion}} or newer.
  - The build checked the version of a dependency, and refused the one that it found.
check: pkg-config --atleast-version={{neededVersion}} {{module}} && echo "new enough" || echo "too old"
confirmedBy: '^too old$'
refutedBy: '^new enough$'
fix:
  - when:
      text: 'Meson version'
    text: Run `python3 -m pip install --upgrade meson`, and make sure that this copy comes first on `PATH`.
  - when:
      text: 'Auto(?:conf|make)|(?i)find (?:bison|flex|python|swig|java)'
    text: Install a newer one, put it first on `PATH`, and configure in an empty folder.
  - >-
    Install a newer release, from a newer distribution or from source. If it is outside the system's folders, name
    its place in `PKG_CONFIG_PATH` or `CMAKE_PREFIX_PATH`. Then configure in an empty folder.
projectBugIf: our instructions for your system install that version
examples:
  match:
    - log: "Requested 'libsodium >= 1.0.18' but version of libsodium is 1.0.16"
      says: needs `libsodium` 1.0.18 or newer, and found 1.0.16
    - |
      CMake Error at /usr/share/cmake-3.22/Modules/FindPackageHandleStandardArgs.cmake:230 (message):
        Could NOT find Boost: Found unsuitable version "1.65.1", but required is at
        least "1.74" (found /usr/include)
    - "meson.build:2:0: ERROR: Dependency lookup for zlib with method 'pkgconfig' failed: Invalid version, need 'zlib' ['>=1.3'] found '1.2.13'."
    - 'meson.build:1:0: ERROR: Meson version is 1.0.1 but project requires >=1.3'
  miss:
    - '-- Could NOT find Doxygen: Found unsuitable version "1.8.5", but required is at least "1.9" (found /usr/bin/doxygen)'
  confirm: too old
  refute: new enough
