version: 1
id: toolchain/qt-module-missing
kind: environment
title: a part of Qt is not installed, or the Qt that was found is too old
confidence: likely
patterns:
  - 'Project ERROR: Unknown module\(s\) in QT: +(?P<module>[\w-]+)'
  - 'module "(?P<module>Qt[\w.]+)" (?:version [\d.]+ )?is not installed'
  - 'Failed to find (?:required )?Qt component "(?P<module>\w+)"'
  - 'qmake: could not (?:exec ''|find a Qt installation)'
# A QML module is missed at run time, often because the package left it out.
proven:
  - not:
      - text: 'is not installed'
subject: module
cause:
  - Distributions split Qt into many packages, and the one with `{{module}}` is absent or older than the program needs.
  - '`qmake` is only a chooser here, and points at a Qt that is not installed.'
check: qmake -query QT_VERSION
fix:
  - when: { text: 'is not installed' }
    text: >-
      Install the QML module `{{module}}` for the Qt that the program uses. On Debian and Ubuntu its package starts
      with `qml-module-` or `qml6-module-`.
  - Install the development package of Qt's `{{module}}` module, for the Qt version that the instructions name.
  - Install the development package of the Qt version that the instructions name, and select it with `QT_SELECT`.
projectBugIf: it happens with a package of ours that bundles Qt
source: https://github.com/Swordfish90/cool-retro-term/issues/741
examples:
  match:
    - 'Project ERROR: Unknown module(s) in QT: quickcontrols2'
    - 'qrc:/main.qml:2:1: module "QtQuick.Controls" version 2.0 is not installed'
  miss:
    - 'qrc:/main.qml:2:1: module "Demo.Widgets" is not installed'
