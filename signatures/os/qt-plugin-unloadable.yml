version: 1
id: os/qt-plugin-unloadable
kind: environment
title: Qt cannot load its plug-in for X11
confidence: likely
patterns:
  - 'Could not load the Qt platform plugin "xcb"|xcb-cursor0 is needed to load the Qt'
  - 'could not find or load the Qt platform plugin "xcb"'
unless:
  - nearby: 'could not connect to display'
proven:
  - text: 'cv2/qt|xcb-cursor0'
cause: The plug-in needs system libraries that are not installed, or belongs to another copy of Qt.
fix:
  - when:
      text: 'cv2/qt'
    text: Replace `opencv-python` with `opencv-python-headless`, which brings no Qt of its own.
  - >-
    On Debian or Ubuntu, run `sudo apt-get install libxcb-cursor0 libxcb-xinerama0`. Start with `QT_DEBUG_PLUGINS=1` to
    see which library is missing.
projectBugIf: our package should bundle those libraries
source: https://github.com/ActivityWatch/activitywatch/issues/960
examples:
  match:
    - 'qt.qpa.plugin: Could not load the Qt platform plugin "xcb" in "" even though it was found.'
  miss:
    - |
      qt.qpa.xcb: could not connect to display
      qt.qpa.plugin: Could not load the Qt platform plugin "xcb" in "" even though it was found.
