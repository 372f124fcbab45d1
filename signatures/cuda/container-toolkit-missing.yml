version: 1
id: cuda/container-toolkit-missing
kind: environment
title: Docker is not set up to pass NVIDIA GPUs to containers
confidence: certain
closable: true
patterns:
  - 'could not select device driver "(?:nvidia)?" with capabilities'
  - '(?i)unknown or invalid runtime name: nvidia'
  - 'Unknown runtime specified nvidia'
  - 'nvidia-container-cli: (?:initialization|detection|mount|device) error'
  - 'unresolvable CDI devices nvidia\.com'
  - 'failed to discover GPU vendor from CDI'
unless:
  - text: 'version mismatch|driver not loaded|libnvidia-ml'
cause: The container did not start, because the NVIDIA Container Toolkit is missing, is not registered with the runtime, or cannot reach the GPUs.
check: nvidia-ctk --version; docker info | grep -i runtimes
fix: Install the NVIDIA Container Toolkit on the host, run `sudo nvidia-ctk runtime configure --runtime=docker`, and restart Docker.
projectBugIf: other CUDA images start with the same options
links:
  - https://github.com/NVIDIA/cloud-native-docs/blob/28cf0979a486dd93fb24752eca28f4461cc475ed/container-toolkit/troubleshooting.md
examples:
  match:
    - 'docker: Error response from daemon: could not select device driver "" with capabilities: [[gpu]].'
    - 'docker: Error response from daemon: unknown or invalid runtime name: nvidia.'
    - 'docker: Error response from daemon: failed to discover GPU vendor from CDI: no known GPU vendor found'
    - 'nvidia-container-cli: detection error: nvml error: unknown error: unknown'
  miss:
    - 'docker: Error response from daemon: invalid mount config for type "bind"'
