version: 1
id: rdma/library-missing
kind: environment
title: the system's RDMA libraries are not installed
confidence: likely
proven: true
patterns:
  - '(?P<library>lib(?:ibverbs|rdmacm|mlx5|fabric|efa|ibumad)\.so[.\d]*): cannot open shared object file'
cause:
  - This build links `{{library}}`, which comes from the operating system and not from pip. It is needed even when only TCP is used.
  - This build links RDMA libraries that come from the operating system and not from pip.
check: ldconfig -p | grep -F {{library}} || echo absent
confirmedBy: '^absent$'
refutedBy: '{{library}} .*=> '
fix:
  - when:
      text: 'libfabric|libefa'
    text: Install `libfabric`, which on AWS comes with the EFA installer.
  - when:
      facts:
        distro: 'fedora|rhel'
    text: Run `sudo dnf install libibverbs librdmacm`.
  - Run `sudo apt install libibverbs1 ibverbs-providers librdmacm1`.
  - Install your distribution's `rdma-core` package.
projectBugIf: this is our own image
source: https://github.com/LMCache/LMCache/issues/441
examples:
  match:
    - log: 'ImportError: libibverbs.so.1: cannot open shared object file: No such file or directory'
      says: libibverbs.so.1
  miss:
    - 'ImportError: libnuma.so.1: cannot open shared object file: No such file or directory'
  confirm: absent
  refute: 'libibverbs.so.1 (libc6,x86-64) => /lib/x86_64-linux-gnu/libibverbs.so.1'
