version: 1
id: os/kernel-limit-low
kind: environment
title: the kernel allows too few memory mappings
confidence: likely
closable: true
proven: true
patterns:
  - 'virtual memory areas vm\.max_map_count \[?\d+\]? (?:is|likely) too low, increase to at least \[?(?P<needed>\d+)'
cause: >-
  The program maps many files into memory, and refuses to start under this limit. A container shares its host's setting.
check: sysctl vm.max_map_count
confirmedBy: '^vm\.max_map_count = \d{1,5}$'
refutedBy: '^vm\.max_map_count = (?:{{needed}}|\d{7,})$'
fix: >-
  On the host, run `sysctl -w vm.max_map_count={{needed}}` as root, and add the setting to `/etc/sysctl.conf`. With
  Docker Desktop, the host is its Linux virtual machine.
projectBugIf: our installer is meant to set it
source: https://github.com/crate/crate/issues/8227
examples:
  match:
    - log: 'bootstrap check failure [1] of [1]: max virtual memory areas vm.max_map_count [65530] is too low, increase to at least [262144]'
      says: vm.max_map_count=262144
  miss:
    - vm.max_map_count = 262144
  confirm: vm.max_map_count = 65530
  refute: vm.max_map_count = 262144
