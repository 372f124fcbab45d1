version: 1
id: os/no-display
kind: environment
title: the program wants a window, and there is no display
confidence: likely
patterns:
  - '(?i)(?:cannot|can''t|could not|couldn''t|unable to) (?:open|connect to) (?:X )?(?:display|server :)'
  - 'no \$DISPLAY environment variable'
  - 'java\.awt\.HeadlessException'
  - 'Missing X server or \$DISPLAY'
  - 'The DISPLAY environment variable is missing|Can''t connect to X11 window server|XOpenDisplay failed|neither WAYLAND_DISPLAY nor'
  - 'Could not load the Qt platform plugin "xcb"'
unless:
  - text: 'Qt platform plugin'
    not:
      nearby: 'could not connect to display'
# With a display named, the server may be there and refuse the program.
proven:
  - text: 'no \$DISPLAY|Missing X server|DISPLAY environment variable is missing|neither WAYLAND_DISPLAY|(?:open|connect to) display:? ?$'
cause: Servers, containers and SSH sessions have no screen.
check: 'echo "display=$DISPLAY$WAYLAND_DISPLAY"'
confirmedBy: '^display=$'
fix: Run it from a desktop session, without `sudo`. On a server, use its headless mode or start it under `xvfb-run`.
projectBugIf: we open a window in a mode that is meant to be headless
examples:
  match:
    - 'qt.qpa.xcb: could not connect to display'
  miss:
    - export DISPLAY=:0
  confirm: display=
