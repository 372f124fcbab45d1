version: 1
id: os/fuse-missing
kind: environment
title: an AppImage needs FUSE, which is not set up here
confidence: likely
proven: true
patterns:
  - 'error loading libfuse\.so\.2|AppImages require FUSE to run|Cannot mount AppImage, please check your FUSE setup'
cause: >-
  An AppImage mounts itself when it starts. Recent distributions no longer install FUSE 2, and containers cannot mount
  at all.
fix: >-
  On Debian or Ubuntu, run `sudo apt-get install libfuse2`. On Fedora, run `sudo dnf install fuse fuse-libs`. Or start
  it with `--appimage-extract-and-run`.
projectBugIf: FUSE 2 is installed and other AppImages start
source: AppImage/AppImageKit, src/runtime.c
examples:
  match:
    - 'dlopen(): error loading libfuse.so.2'
  miss:
    - Setting up libfuse2 (2.9.9-6) ...
