version: 1
id: os/docker-too-old
kind: environment
title: this Docker is too old for the image or Dockerfile
confidence: likely
closable: true
patterns:
  - 'the --(?:mount|chmod) option requires BuildKit'
  - 'Dockerfile parse error.*Unknown flag: (?:mount|link|chmod)'
  - 'archive/tar: invalid tar header'
  - 'client version [\d.]+ is too (?:old|new)'
  - 'the buildx component is missing or broken|docker: ''(?:compose|buildx)'' is not a docker command|docker: unknown command: docker (?:compose|buildx)|unknown shorthand flag: ''[df]'' in -[df]$'
  - 'Version in "[^"]+" is unsupported|KeyError: ''ContainerConfig''|Not supported URL scheme http\+docker|Unsupported config option for services|''name'' does not match any of the regexes: ''\^x-'''
doubtedBy:
  - when:
      text: 'client version'
    reason: the Docker client is often a library inside the program
keepOpenIf:
  - text: 'tar header|shorthand|http\+docker'
  - text: 'ContainerConfig|BuildKit|Unknown flag|Version in|regexes'
proven:
  - not:
      - text: 'tar header|client version|Unsupported config option|http\+docker'
cause: >-
  It uses a feature, such as Compose 2, BuildKit or a newer layer compression, that this installation of Docker lacks.
check: docker version; docker buildx version
fix:
  - when:
      text: 'http\+docker'
    text: Use `docker compose` in place of `docker-compose`. For Python code, run `python -m pip install -U docker`.
  - when:
      text: 'compose|shorthand|Version in|ContainerConfig|config option|regexes'
    text: >-
      Install Docker's Compose plug-in, and run `docker compose` with a space. The old `docker-compose` 1.x is retired.
  - Upgrade Docker with its Buildx plug-in, and build with `DOCKER_BUILDKIT=1`.
projectBugIf: a current Docker fails in the same way
source: Docker CLI 28, its messages
examples:
  match:
    - the --mount option requires BuildKit.
    - log: 'Error response from daemon: client version 1.24 is too old.'
      says: the Docker client is often a library inside the program
    - log: 'KeyError: ''ContainerConfig'''
      says: Compose plug-in
  miss:
    - RUN --mount=type=cache,target=/root/.cache make
