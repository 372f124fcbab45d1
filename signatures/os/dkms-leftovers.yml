version: 1
id: os/dkms-leftovers
kind: environment
title: DKMS still holds parts of an earlier driver
confidence: likely
patterns:
  - 'Error! (?:Could not locate dkms\.conf file|DKMS tree already contains|Could not find module source directory|The module/version combo)'
proven:
  - text: 'dkms\.conf|already contains'
cause: A driver version that was removed, or whose installation broke off, is still registered with DKMS. That stops later driver and kernel updates.
check: dkms status; ls /var/lib/dkms/*
fix: Remove the old version with `sudo dkms remove NAME/VERSION --all`, or delete its folder under `/var/lib/dkms`, and install the driver again.
projectBugIf: our own uninstaller left it there
examples:
  match:
    - 'Error! Could not locate dkms.conf file.'
  miss:
    - 'Loading new amdgpu-6.7.0 DKMS files...'
