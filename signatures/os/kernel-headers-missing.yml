version: 1
id: os/kernel-headers-missing
kind: environment
title: the headers for the running kernel are not installed
confidence: likely
patterns:
  - 'Your kernel headers for kernel \S+ cannot be found'
  - 'kernel (?:source|headers) for this kernel (?:does|do) not seem to be installed'
  - 'Unable to find the kernel source tree for the currently running kernel'
  - '/lib/modules/\S+/build: No such file or directory'
# DKMS prints that notice for each kernel that it skips, and carries on.
proven:
  - not:
      - text: 'seem to be installed'
cause: A driver module is compiled against the headers of the exact kernel that will load it. Distributions drop headers of superseded kernels, and custom kernels often have none.
check: 'ls -d /lib/modules/$(uname -r)/build/Makefile 2>/dev/null || echo absent'
confirmedBy: '^absent$'
refutedBy: '^/lib/modules/\S+/build/Makefile$'
fix:
  - when:
      facts:
        wsl: 'wsl'
    text: Skip the kernel driver, because WSL uses the one that is installed in Windows.
  - when:
      facts:
        container: '.'
    text: Install the kernel driver on the host, and only the libraries in the container.
  - >-
    On Debian or Ubuntu, run `sudo apt-get install linux-headers-$(uname -r)`. On Fedora or RHEL, run `sudo dnf install
    kernel-devel-$(uname -r)`. If your system has no headers for that kernel, update it and reboot first.
projectBugIf: that `build` folder exists for the running kernel
source: DKMS 3.0, the dkms script
examples:
  match:
    - 'Error! Your kernel headers for kernel 6.5.0-14-generic cannot be found at /lib/modules/6.5.0-14-generic/build or /lib/modules/6.5.0-14-generic/source.'
  miss:
    - 'Setting up linux-headers-6.5.0-14-generic (6.5.0-14.14) ...'
  confirm: absent
  refute: /lib/modules/6.5.0-14-generic/build/Makefile
