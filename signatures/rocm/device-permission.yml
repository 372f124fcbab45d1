version: 1
id: rocm/device-permission
kind: environment
title: your user may not open the AMD GPU's device files
confidence: certain
proven:
  - text: '/dev/kfd'
  - text: 'renderD'
    facts: { gpuVendor: amd }
closable: true
patterns:
  - '/dev/kfd.{0,30}Permission denied'
  - '/dev/dri/renderD\d+.{0,30}Permission denied'
  - 'is not member of "(?:render|video)" group'
doubtedBy:
  - when:
      text: 'is not member of'
      not: { nearby: 'Permission denied|HSA_STATUS_ERROR' }
    reason: ROCm gives this warning even when it can open the GPU
cause: ROCm reaches the GPU through `/dev/kfd` and `/dev/dri`, which belong to the `render` or `video` group.
check: test -w /dev/kfd && echo kfd-open || echo kfd-closed; ls -l /dev/kfd; id
confirmedBy: '^kfd-closed$'
refutedBy: '^kfd-open$'
fix:
  - when:
      facts: { container: '.' }
    text: Start the container with `--device /dev/kfd --device /dev/dri`. Add the group that owns them on the host with `--group-add`, by its number.
  - when: { nearby: 'is member of (?:render|video) group' }
    text: You are in one of the two groups, but it may not be the one that owns `/dev/kfd`. Join the one that `ls -l /dev/kfd` shows, and log in again.
  - Run `sudo usermod -aG render,video $USER` and log in again. A service or a sandbox such as Snap needs the same access for its own user.
projectBugIf: it happens with our image's default user and documented command
links:
  - https://github.com/ROCm/rocm-install-on-linux/blob/09d1005562d71739a23ca4f2b60bf34b2a640b02/docs/reference/install-faq.rst
examples:
  match:
    - 'Unable to open /dev/kfd read-write: Permission denied'
    - log: 'ERROR: user is not member of "video" group, the default DRM access group.'
      says: 'even when it can open'
  miss:
    - crw-rw---- 1 root render 235, 0 Jan 1 10:00 /dev/kfd
  confirm: kfd-closed
  refute: kfd-open
