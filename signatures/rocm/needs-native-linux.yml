version: 1
id: rocm/needs-native-linux
kind: environment
title: this ROCm runtime needs native Linux
confidence: certain
proven: true
patterns:
  - 'ROCk module is NOT (?:loaded|live)'
  - '/dev/kfd.{0,30}[Nn]o such file or directory'
  - 'FATAL: Module amd(?:gpu|kfd)'
unless:
  - not:
      - facts: { wsl: wsl }
      - facts: { os: 'windows|macos' }
cause:
  - when:
      facts: { wsl: wsl }
    text: WSL has no `amdgpu` driver and no `/dev/kfd`. ROCm works there only through its separate WSL runtime, on the cards that it lists.
  - '`/dev/kfd` exists only on a Linux host. The virtual machine behind Docker Desktop does not have it.'
fix:
  - when:
      facts: { wsl: wsl }
      text: '/dev/kfd.*no such file'
    text: Give the container `--device /dev/dxg` in place of `/dev/kfd`, with the libraries that AMD's guide for WSL mounts. If that guide does not list your card, use native Linux.
  - when:
      facts: { wsl: wsl }
    text: If a ROCm release lists your card for WSL, install it with `--usecase=wsl,rocm --no-dkms` and the Windows driver that it names. Otherwise use native Linux.
  - Run the image on native Linux, or follow AMD's guide for WSL if it lists your card.
projectBugIf: you followed our instructions for WSL
examples:
  match:
    - log: |
        Ubuntu 22.04 under WSL2
        ROCk module is NOT loaded, possibly no GPU devices
      says: --usecase=wsl
    - log: |
        Ubuntu 22.04 under WSL2
        docker: Error response from daemon: error gathering device information while adding custom device "/dev/kfd": no such file or directory.
      says: /dev/dxg
    - log: |
        OS: Windows 11
        docker: Error response from daemon: error gathering device information while adding custom device "/dev/kfd": no such file or directory.
      says: Docker Desktop
  miss:
    - ROCk module is NOT loaded, possibly no GPU devices
