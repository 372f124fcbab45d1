version: 1
id: rocket/no-codec
kind: environment
title: a codec is missing
confidence: likely
closable: true
specificity: specific
draft: false
quiet: false
patterns:
  - 'cannot load codec (?P<library>\S+) for (?P<streams>\d+) streams on (?P<cores>\d+) cores'
when:
  text: cannot load codec
  exception: OSError
  compare: streams > cores
  not:
    - nearby: codecs are turned off
unless:
  - frames: self_test\.py
keepOpenIf:
  - facts: { os: windows }
supportedBy:
  - when: { text: libz }
    reason: "{{library}} is not part of the wheel"
doubtedBy:
  - when: { versions: { python: "<3.8" } }
    reason: no codec loads on Python {{python}}
subject: library
lookup: { table: libraries, key: library }
derive:
  workers: { divisorOf: streams, atMost: cores }
cause: The codec `{{library}}` is installed separately.
check: ldconfig -p | grep {{library}} || echo absent
confirmedBy: "^absent$"
refutedBy:
  - output: "{{library}} .*=>"
    without: i386
    when: { text: cannot load }
fix:
  - when: { facts: { container: docker } }
    text: Add `{{library}}` to the image.
  - Run `{{install}}`, then start {{workers}} workers.
  - Install `{{library}}`.
ask: Which image do you run?
answeredBy: 'image: \S+'
projectBugIf: the codec is installed already
labels: [codecs]
links: [https://example.com/rocket/codecs]
source: rocket/codecs.py, load()
examples:
  match:
    - log: "OSError: cannot load codec libGL.so.1 for 12 streams on 5 cores"
      says: start 4 workers
      avoids: image
      verdict: environment
      suggestClose: true
  miss:
    - "OSError: cannot load codec libGL.so.1 for 2 streams on 5 cores"
  confirm: absent
  refute: "libGL.so.1 (libc6,x86-64) => /usr/lib/libGL.so.1"
