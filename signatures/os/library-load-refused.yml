version: 1
id: os/library-load-refused
kind: environment
title: the system would not map a library into memory
confidence: likely
patterns:
  - '(?:(?P<path>/[\w./+-]+): )?failed to map segment from shared object'
  - 'cannot allocate memory in static TLS block'
  - 'cannot enable executable stack as shared object requires'
  - 'cannot load any more object with static TLS'
doubtedBy:
  - when:
      text: 'static TLS|executable stack'
    reason: this depends on how the library was linked, which its publisher can change
proven:
  - text: '/tmp/.*failed to map segment'
cause:
  - when:
      text: 'static TLS'
    text: >-
      The library needs thread-local space that is reserved at start-up, and it was loaded after others had used
      that up.
  - when:
      text: 'executable stack'
    text: >-
      The library asks for an executable stack, which recent glibc releases and some security policies refuse.
  - >-
    The library is on a file system mounted `noexec`, or the process has reached its address-space limit.
check:
  - when:
      text: 'map segment'
    text: 'findmnt -no OPTIONS -T $(dirname {{path}}); ulimit -v'
  - when:
      text: 'map segment'
    text: 'findmnt -no OPTIONS -T ${TMPDIR:-/tmp}; ulimit -v'
confirmedBy: '^r[wo],\S*noexec|^\d{4,}$'
refutedBy:
  output: '^unlimited$'
  without: 'noexec'
fix:
  - when:
      text: 'static TLS'
    text: Name the library from the message in `LD_PRELOAD`, or import its package first.
  - when:
      text: 'executable stack'
    text: Upgrade the package that the library belongs to.
  - Point `TMPDIR` and the cache folders at a file system that allows execution, or raise the limit.
projectBugIf: the library or its location is one that we chose
examples:
  match:
    - 'ImportError: /tmp/cache/launcher.so: failed to map segment from shared object'
    - log: 'ImportError: libgomp.so.1: cannot allocate memory in static TLS block'
      says: LD_PRELOAD
  miss:
    - 'OSError: [Errno 12] Cannot allocate memory'
  confirm: |
    rw,nosuid,nodev,noexec,relatime
    unlimited
  refute: |
    rw,relatime
    unlimited
