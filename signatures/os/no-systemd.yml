version: 1
id: os/no-systemd
kind: environment
title: this system does not run systemd
confidence: likely
patterns:
  - 'System has not been booted with systemd as init system'
proven:
  - facts: { wsl: wsl }
cause: >-
  `systemctl` only works where systemd started the system. Containers do not use it, and neither does WSL unless it is
  turned on.
fix:
  - when:
      facts:
        wsl: 'wsl'
    text: Set `systemd=true` under `[boot]` in `/etc/wsl.conf`, then run `wsl --shutdown` in Windows.
  - >-
    Start the program directly, or with `service NAME start`. In WSL, set `systemd=true` under `[boot]` in
    `/etc/wsl.conf`.
projectBugIf: our installer calls `systemctl` on a system that we support without it
source: systemd 252, the messages of systemctl
examples:
  match:
    - 'System has not been booted with systemd as init system (PID 1). Can''t operate.'
  miss:
    - systemd 252 running in system mode
