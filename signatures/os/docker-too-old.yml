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
doubtedBy:
  - when:
      text: 'client version'
    reason: the Docker client is often a library inside the program
keepOpenIf:
  - text: 'tar header'
cause: >-
  It uses a feature, such as BuildKit or a newer layer compression, that this installation of Docker lacks.
check: docker version; docker buildx version
fix: Upgrade Docker with its Buildx plug-in, and build with `DOCKER_BUILDKIT=1`.
projectBugIf: a current Docker fails in the same way
examples:
  match:
    - the --mount option requires BuildKit.
    - log: 'Error response from daemon: client version 1.24 is too old.'
      says: the Docker client is often a library inside the program
  miss:
    - RUN --mount=type=cache,target=/root/.cache make
