version: 1
id: os/docker-mount-wrong
kind: usage
title: Docker cannot mount a path from the host
confidence: likely
patterns:
  - 'Are you trying to mount a directory onto a file|bind source path does not exist|is not shared from (?:the host|OS X)|invalid volume specification: |includes invalid characters for a local volume name'
proven:
  - text: 'is not shared from'
cause:
  - when: &notShared
      text: 'not shared'
    text: Docker Desktop runs in a virtual machine, which sees only the folders that are shared with it.
  - >-
    Docker takes the left side of a mount from the host. Where nothing is there, `-v` creates an empty folder, even if a
    file was meant.
fix:
  - when: *notShared
    text: Add the folder under File sharing in Docker Desktop's settings.
  - >-
    Remove any empty folder that Docker made in the file's place, and create the file first. Give the host's side as an
    absolute path.
projectBugIf: our Compose file mounts something that our instructions never create
source: moby/moby, daemon/errors.go
examples:
  match:
    - 'docker: Error response from daemon: invalid mount config for type "bind": bind source path does not exist: /srv/app.yml.'
    - log: 'docker: Error response from daemon: Mounts denied: The path /srv/data is not shared from the host and is not known to Docker.'
      says: 'File sharing'
      avoids: 'empty folder'
  miss:
    - 'docker run -v /srv/app.yml:/etc/app.yml demo'
