version: 1
id: serving/kubernetes-port-variable
kind: environment
title: a Kubernetes Service has overwritten the port variable
confidence: likely
proven: true
patterns:
  - '_PORT ''[^'']*'' appears to be a URI'
  - 'invalid literal for int\(\) with base 10: ''tcp://'
cause: Kubernetes gives every pod a `NAME_PORT=tcp://...` variable for each Service. A Service named like the program therefore replaces the program's own port setting.
check: env | grep '_PORT=tcp' || echo absent
confirmedBy: '_PORT=tcp://'
refutedBy: '^absent$'
fix: 'Rename the Service, or set `enableServiceLinks: false` in the pod''s spec.'
projectBugIf: our own chart gives the Service that name
examples:
  match:
    - 'ValueError: invalid literal for int() with base 10: ''tcp://192.0.2.1:8000'''
  miss:
    - 'ValueError: invalid literal for int() with base 10: ''auto'''
  confirm: ENGINE_PORT=tcp://192.0.2.1:8000
  refute: absent
