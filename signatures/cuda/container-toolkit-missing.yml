version: 1
id: cuda/container-toolkit-missing
kind: environment
title: Docker is not set up to pass NVIDIA GPUs to containers
confidence: certain
proven:
  - not: { text: 'nvidia-container-cli: ' }
  - text: 'no adapters'
closable: true
patterns:
  - 'could not select device driver "(?:nvidia)?" with capabilities'
  - '(?i)unknown or invalid runtime name: nvidia'
  - 'Unknown runtime specified nvidia'
  - 'nvidia-container-cli: (?:initialization|detection|mount|device) error'
  - 'unresolvable CDI devices nvidia\.com'
  - 'failed to discover GPU vendor from CDI'
  - 'WSL environment detected but no adapters were found'
  - 'exec: \\?"nvidia-container-runtime(?:-hook)?\\?": executable file not found|no runtime for "nvidia" is configured'
unless:
  - text: 'version mismatch|driver not loaded|libnvidia-ml'
cause:
  - when:
      text: 'no adapters'
    text: The container asks for an NVIDIA GPU, and WSL has none to give. The machine has no such card, or its Windows driver is missing.
  - The container did not start, because the NVIDIA Container Toolkit is missing, is not registered with the runtime, or cannot reach the GPUs.
check: nvidia-ctk --version; docker info | grep -i runtimes
confirmedBy: 'nvidia-ctk:? (?:command )?not found|command not found: nvidia-ctk'
fix:
  - when:
      facts: { os: macos }
    text: Docker on a Mac has no NVIDIA GPUs. Use the CPU image, without the GPU options.
  - when:
      facts: { gpuVendor: 'amd|intel|ascend' }
    text: The GPU options of this command are for NVIDIA cards. Use the image and the `--device` options for your hardware.
  - when:
      text: 'no adapters'
    text: Install NVIDIA's driver in Windows and run `wsl --update`. Without an NVIDIA card, use the CPU image and leave out the GPU options.
  - when:
      facts: { os: windows }
    text: Update NVIDIA's driver and Docker Desktop, and turn on its WSL 2 back end.
  - Install the NVIDIA Container Toolkit on the host, run `sudo nvidia-ctk runtime configure --runtime=docker`, and restart Docker. Without an NVIDIA card, leave out the GPU options.
projectBugIf: other CUDA images start with the same options
links:
  - https://github.com/NVIDIA/cloud-native-docs/blob/28cf0979a486dd93fb24752eca28f4461cc475ed/container-toolkit/troubleshooting.md
source: https://github.com/docker/for-win/issues/7581
examples:
  match:
    - 'docker: Error response from daemon: could not select device driver "" with capabilities: [[gpu]].'
    - 'docker: Error response from daemon: unknown or invalid runtime name: nvidia.'
    - 'docker: Error response from daemon: failed to discover GPU vendor from CDI: no known GPU vendor found'
    - 'nvidia-container-cli: detection error: nvml error: unknown error: unknown'
  miss:
    - 'docker: Error response from daemon: invalid mount config for type "bind"'
  confirm: 'bash: nvidia-ctk: command not found'
