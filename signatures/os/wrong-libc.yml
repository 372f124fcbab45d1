version: 1
id: os/wrong-libc
kind: environment
title: the binary was built for another kind of Linux
confidence: possible
patterns:
  - 'Error loading shared library ld-linux[\w.-]+: |Error relocating \S+: (?:__\w+_chk|__isoc\w+|gnu_get_libc_version|fcntl64|__strftime_l|__register_atfork): symbol not found'
  - 'libc\.musl-\w+\.so\.1: cannot open shared object|Could not start dynamically linked executable: '
  - '(?:qemu-\w+(?:-static)?: Could not open ''|rosetta error: failed to open elf at )/lib(?:64)?/ld-'
proven:
  - text: 'dynamically linked executable'
cause:
  - when:
      text: 'dynamically linked executable'
    text: NixOS has no loader at the path that ordinary Linux binaries expect.
  - when:
      text: 'qemu|rosetta'
    text: An Intel binary is being started inside an ARM image, which has no loader for it.
  - >-
    Alpine uses the musl C library and most other distributions use glibc. A binary or native module for one does not
    load on the other.
fix:
  - when:
      text: 'dynamically linked executable'
    text: Use the package from nixpkgs, or set `programs.nix-ld.enable = true`.
  - when:
      text: 'qemu|rosetta'
    text: Use the arm64 binary, or build and run the image with `--platform linux/amd64`.
  - >-
    Install the build for this system's C library, or use a Debian-based image in place of Alpine. Do not copy installed
    dependencies from one to the other.
projectBugIf: our image or installer chose that binary
source: NixOS/nixpkgs, nixos/modules/config/stub-ld.nix
examples:
  match:
    - 'Error: Error loading shared library ld-linux-x86-64.so.2: No such file or directory (needed by /app/ext.node)'
    - log: 'Could not start dynamically linked executable: ./demo'
      says: nix-ld
  miss:
    - 'Error relocating /app/ext.so: png_set_cicp: symbol not found'
