version: 1
id: os/docker-unreachable
kind: environment
title: Docker is not running, or this user may not use it
confidence: likely
closable: true
patterns:
  - 'permission denied while trying to connect to the [Dd]ocker (?:daemon|API)'
  - 'Cannot connect to the Docker daemon'
  - 'Could not find a valid Docker environment'
  - 'Error while fetching server API version'
  - 'failed to connect to the docker API at'
  - 'this error may indicate that the docker daemon is not running|open //\./pipe/docker\w+: The system cannot find|Cannot connect to Podman|\bconnect E(?:NOENT|ACCES|CONNREFUSED) \S*docker\.sock|dial unix \S*docker\.sock: connect: |The command ''docker'' could not be found in this WSL'
unless:
  - text: 'Not supported URL scheme|unexpected keyword'
keepOpenIf:
  - text: 'valid Docker environment|\bconnect E[A-Z]|server API version'
supportedBy:
  - when: { text: 'permission denied' }
    reason: the socket is there, and this user may not open it
# Docker's own client says these. A library that reports the same may have looked for the wrong socket.
proven:
  - text: 'permission denied while|Cannot connect to the Docker daemon|daemon is not running|in this WSL'
cause: The `docker` command talks to a background service, and could not reach it.
check:
  - when:
      not:
        - facts:
            os: 'windows'
        - text: '/pipe/|may indicate|Podman'
    text: 'docker info >/dev/null 2>&1 && echo reachable || echo unreachable'
confirmedBy: '^unreachable$'
refutedBy: '^reachable$'
fix:
  - when:
      text: '[Pp]ermission denied|EACCES'
    text: >-
      Use rootless Docker. Or have an administrator add you to the `docker` group and log in again, which amounts to
      root access and so weakens security.
  - when:
      text: 'Podman'
    text: Run `podman machine start`.
  - when:
      facts:
        wsl: 'wsl'
    text: Start Docker Desktop, and turn on its WSL integration for this distribution.
  - >-
    Start Docker Desktop or the Docker service. If it is running, set `DOCKER_HOST` to the endpoint that `docker context
    ls` shows. A program inside a container needs that socket mounted.
examples:
  match:
    - 'docker: Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?'
    - 'failed to connect to the docker API at unix:///var/run/docker.sock; check if the path is correct'
  miss:
    - Sending build context to Docker daemon
    - 'docker.errors.DockerException: Error while fetching server API version: Not supported URL scheme http+docker'
  confirm: unreachable
  refute: reachable
