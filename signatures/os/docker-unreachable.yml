version: 1
id: os/docker-unreachable
kind: environment
title: Docker is not running, or this user may not use it
confidence: certain
closable: true
patterns:
  - 'permission denied while trying to connect to the [Dd]ocker (?:daemon|API)'
  - 'Cannot connect to the Docker daemon'
  - 'Could not find a valid Docker environment'
  - 'Error while fetching server API version'
  - 'failed to connect to the docker API at'
unless:
  - text: 'Not supported URL scheme|unexpected keyword'
keepOpenIf:
  - text: 'valid Docker environment'
cause: The `docker` command talks to a background service, and could not reach it.
check: docker info
fix: >-
  Start Docker or Docker Desktop. If permission is denied, set up rootless Docker or ask an administrator for
  access, then log in again.
examples:
  match:
    - 'docker: Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?'
    - 'failed to connect to the docker API at unix:///var/run/docker.sock; check if the path is correct'
  miss:
    - Sending build context to Docker daemon
    - 'docker.errors.DockerException: Error while fetching server API version: Not supported URL scheme http+docker'
