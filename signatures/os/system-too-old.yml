version: 1
id: os/system-too-old
kind: environment
title: this binary was built for a newer operating system than yours
confidence: likely
patterns:
  - 'built for macOS (?P<needed>[\d.]+) which is newer than running OS'
  - '\(which was built for Mac OS X (?P<needed>[\d.]+)\)'
  - 'entry point \w+ could not be located in the dynamic link library (?i:kernel32|user32|advapi32|ws2_32|bcryptprimitives)\.dll|(?:api-ms-win-core-[\w-]+|bcryptprimitives)\.dll (?:is missing|was not found|not found)'
  - 'FATAL: kernel too old'
  - 'use this version of the application .*with this version of (?:macOS|OS X)|The application requires (?:macOS|OS X) (?P<needed>\d+(?:\.\d+)*) or later'
  - 'Symbol not found: _|load command 0x80000034 is unknown'
unless:
  - text: 'Symbol not found: _'
    not:
      - text: 'found: _(?:___chkstk_darwin|clock_get(?:time|res)|getentropy|objc_(?:opt_|alloc_init)|Sec(?:Trust|Certificate))|newer than running OS'
      - nearby: 'which was built for Mac OS X|newer than running OS'
supportedBy:
  - when:
      text: 'use this version|or later'
    reason: the program states the version that it needs
# A missing symbol on macOS is as often a release that was built with the wrong target.
proven:
  - text: 'use this version|or later|kernel too old|(?i:kernel32|bcryptprimitives)\.dll'
cause:
  - It needs macOS {{needed}} or later, and uses parts of the system that your version does not have.
  - It uses parts of the operating system that your version does not have.
fix: Use a build that is made for your version of the system, if there is one, or the last release that supported it. Otherwise upgrade the system, or build from source on this machine.
projectBugIf: we list your version as supported
source: https://github.com/yuzu-emu/yuzu/issues/1534
examples:
  match:
    - 'dyld: Symbol not found: ____chkstk_darwin'
    - log: 'ImportError: dlopen(ext.so): Symbol not found: _cblas_sgemm$NEWLAPACK (built for macOS 14.0 which is newer than running OS)'
      says: macOS 14.0
    - 'Error: The procedure entry point GetSystemTimePreciseAsFileTime could not be located in the dynamic link library KERNEL32.dll'
    - |
      dyld: Symbol not found: __ZNKSt3__115basic_stringbuf
        Referenced from: /opt/demo/demo (which was built for Mac OS X 12.0)
        Expected in: /usr/lib/libc++.1.dylib
  miss:
    - 'dyld: Symbol not found: _png_set_cicp'
