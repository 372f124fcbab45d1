version: 1
id: rocm/gpu-not-supported
kind: environment
title: this ROCm release does not support your GPU
confidence: certain
proven: true
closable: true
patterns:
  - '(?P<chip>[A-Z][A-Z\d_]+) +not supported in kfd'
  - 'not supported in kfd'
  - 'ROCR: unsupported GPU'
  - 'Ignoring visible gpu device .* AMDGPU version ?: (?P<chip>gfx\w+)'
cause:
  - when:
      facts: { wsl: wsl }
    text: The runtime refuses this GPU. Under WSL, each release supports only a short list of cards, far fewer than on Linux itself.
  - ROCm reports that it does not support the {{chip}} chip.
  - ROCm reports that it does not support this GPU.
fix:
  - when:
      facts: { wsl: wsl }
    text: If a later release lists your card for WSL, move to it with the Windows driver that it names. Otherwise use native Linux, or a Vulkan or DirectML back end.
  - when:
      text: 'gfx103\d'
    text: Run with `HSA_OVERRIDE_GFX_VERSION=10.3.0`, which is unofficial but usually works on RDNA 2 cards.
  - when:
      text: 'gfx110\d'
    text: Run with `HSA_OVERRIDE_GFX_VERSION=11.0.0`, which is unofficial but usually works on RDNA 3 cards.
  - If the card is newer than this release, upgrade ROCm and the kernel. For an older card, use Vulkan or Mesa's OpenCL (Rusticl) instead.
projectBugIf: your GPU is on the supported list for this release, or the message is about an integrated GPU that you do not use
links:
  - https://rocm.docs.amd.com/en/latest/compatibility/compatibility-matrix.html
examples:
  match:
    - log: 'kfd kfd: amdgpu: OLAND  not supported in kfd'
      says: the OLAND chip
      verdict: environment
    - log: |
        WSL environment detected.
        ROCR: unsupported GPU
      says: Under WSL
    - log: 'E Ignoring visible gpu device (device: 0) with AMDGPU version : gfx1031. The supported AMDGPU versions are gfx1030.'
      says: HSA_OVERRIDE_GFX_VERSION=10.3.0
  miss:
    - 'kfd kfd: amdgpu: added device 1002:73bf'
