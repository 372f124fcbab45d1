version: 1
id: toolchain/installed-package-broken
kind: environment
title: an installed package lacks files that its own CMake configuration lists
confidence: likely
patterns:
  - 'The imported target "(?P<target>[\w:+.-]+)" references the file(?: "(?P<file>[^"]+)")?'
  - 'Imported target "(?P<target>[\w:+.-]+)" includes non-existent path(?: "(?P<file>[^"]+)")?'
  - 'File or directory (?P<file>\S+) referenced by variable \w+ does not exist'
  - 'Some \(but not all\) targets in this export set were already defined'
proven:
  - text: 'references the file "/usr/lib'
subject: target
cause:
  - when:
      text: 'export set'
    text: CMake has read the configuration of two installations of one package, and they define different targets.
  - >-
    The package behind `{{target}}` is only partly installed: its CMake files are there, but a file or folder that
    they name is not. Images and distributions often split a package up or strip its static libraries.
  - A package's CMake files are installed, but a file or folder that they name is not.
check: test -e {{file}} && echo present || echo absent
confirmedBy: '^absent$'
refutedBy: '^present$'
fix:
  - when:
      text: 'export set'
    text: Remove one installation, or pass the other as `-DCMAKE_PREFIX_PATH`, and configure in an empty folder.
  - >-
    Install the package that provides `{{file}}`, or reinstall the one that owns the CMake file in the message. If
    that is left over from a removed copy, move its folder away. Then configure in an empty build folder.
  - Reinstall the package that owns the CMake file in the message, then configure in an empty build folder.
projectBugIf: the CMake file is one that we install
examples:
  match:
    - log: |
        CMake Error at /usr/lib/cmake/widget/widget-targets.cmake:86 (message):
          The imported target "widget::core" references the file

             "/usr/lib/libwidget.a"

          but this file does not exist.  Possible reasons include:
      says: /usr/lib/libwidget.a
    - 'CMake Error: Imported target "widget::core" includes non-existent path'
  miss:
    - '-- Found widget: /usr/lib/libwidget.a'
  confirm: absent
  refute: present
