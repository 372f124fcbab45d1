version: 1
id: toolchain/pkg-config-package-missing
kind: environment
title: '`pkg-config` cannot find a library that the build needs'
confidence: likely
specificity: general
patterns:
  - 'No package ''(?P<name>[\w+.-]+)'' found'
  - 'Package ''?(?P<name>[\w+.-]+)''? was not found in the pkg-config search path'
  - 'Package ''(?P<name>[\w+.-]+)'',? (?:required by ''[^'']+'', )?not found'
  - 'The system library `(?P<name>[\w+.-]+)` required by crate'
  - 'ERROR: Dependency ["''](?P<name>[\w+.-]+)["''] (?:is required but )?not found'
  - 'Package requirements \((?P<name>[\w+.-]+)(?: [>=]+ [\d.]+)?\) were not met'
  - 'Package requirements \(.+\) were not met'
  - 'Project ERROR: (?P<name>[\w+.-]+) development package not found'
  - 'Error.*(?:A required package was not found|The following required packages were not found)'
unless:
  - nearby: 'but version of \S+ is|required version is'
supportedBy:
  - when:
      text: '[ ''"`(](?:alsa|cairo|dbus-1|fontconfig|freetype2|g(?:lib|object|io)-2\.0|g[dt]k[\w+.-]*|gstreamer[\w.-]*|lib(?:av[a-z]+|crypto|curl|drm|event|ffi|pcap|png|pq|pulse|sodium|ssl|systemd|udev|usb-1\.0|xml-2\.0|zmq)|openssl|pango\w*|pixman-1|sdl2|sqlite3|wayland-\w+|webkit2gtk[\d.-]+|x11|xcb|xkbcommon|zlib)[ ''"`)]'
    reason: it is a well-known library, whose development package is installed separately
# CMake prints the same line for a library that the build can do without.
proven:
  - text: &wellKnown '[ ''"`(](?:alsa|cairo|dbus-1|fontconfig|freetype2|g(?:lib|object|io)-2\.0|gdk-3\.0|gtk\+-3\.0|gtk4|gobject-introspection-1\.0|gstreamer-1\.0|lib(?:avcodec|avformat|crypto|curl|drm|event|ffi|pcap|png|pq|pulse|sodium|ssl|systemd|udev|usb-1\.0|xml-2\.0|zmq)|openssl|pango(?:cairo)?|pixman-1|sdl2|sqlite3|wayland-client|webkit2gtk-4\.1|x11|xcb|xkbcommon|zlib)[ ''"`)]'
    not:
      - facts: { os: 'windows' }
      - text: '^\s*-- '
  - text: *wellKnown
    nearby: 'CMake Error'
    not:
      - facts: { os: 'windows' }
subject: name
lookup:
  table: pkg-config
  key: name
cause:
  - >-
    The development files of `{{name}}` are not installed, or their `.pc` file is outside the search path.
  - A library's development files are not installed, or their `.pc` file is outside the search path.
check: pkg-config --modversion {{name}} 2>/dev/null || echo absent
confirmedBy: '^absent$'
refutedBy: '^\d+(?:\.\d+)+\w*$'
fix:
  - Run `{{install}}`, then build again.
  - >-
    Install the library's development package, or add the folder that holds its `.pc` file to `PKG_CONFIG_PATH`.
projectBugIf: you installed everything that our build instructions list
examples:
  match:
    - log: No package 'sqlite3' found
      says: libsqlite3-dev
    - Package libfoo was not found in the pkg-config search path.
    - 'configure: error: Package requirements (libsodium >= 1.0.8) were not met:'
    - log: 'meson.build:2:0: ERROR: Dependency "gtk4" not found, tried pkgconfig and cmake'
      says: libgtk-4-dev
  miss:
    - Checking for module 'sqlite3'
  confirm: absent
  refute: 3.40.1
