version: 1
id: os/command-missing
kind: environment
title: a command is not installed or not on your `PATH`
confidence: possible
specificity: general
patterns:
  - 'command not found: (?P<name>[\w./+-]+)'
  - '(?:^|[\s/])(?P<name>[\w.+-]+): (?:[Cc]ommand not found|未找到命令)'
  - '\b(?:sh|ash|dash|\.sh): (?:line )?(?:\d+: )?(?:exec: )?(?P<name>[\w./+-]+): not found'
  - 'Command ''(?P<name>[\w.+-]+)'' not found'
  - '''(?P<name>[\w.\\/+-]+)'' (?:is not recognized as (?:an internal or external command|the name of a cmdlet|a name of a cmdlet)|不是内部或外部命令)'
  - '无法将“(?P<name>[\w.\\/+-]+)”项识别为'
  - 'fish: Unknown command:? ''?(?P<name>[\w.+-]+)'
  - 'exec: \\?"(?P<name>[\w./+-]+)\\?": executable file not found'
  - '\b(?:make(?:\[\d+\])?|env): [''‘]?(?P<name>[a-z][\w+-]*)[''’]?: No such file or directory'
  - '\bspawn(?:Sync)? (?P<name>[\w./+-]+) ENOENT'
  - 'Cannot run program "(?P<name>[^"]+)".*error=2,'
  - 'No such file or directory: ''(?P<name>ffmpeg|ffprobe|git|tesseract|pdftoppm|pdfinfo|dot|sox|pandoc|npm|npx|node|uvx?|docker|java|protoc|lspci|lsof|numactl|mpirun|ldconfig|which|curl|wget)'''
  - '(?P<name>[\w-]+) is not installed or it''s not in your PATH'
  - 'error: Failed to spawn: `?(?P<name>[\w.+-]+)'
  - 'The program ''(?P<name>[\w.+-]+)'' is currently not installed'
unless:
  - text: '\d: \.{1,2}/\S+: not found'
supportedBy:
  - when:
      text: '^-?(?:bash|zsh|fish|sudo): (?:[\w.+-]+: (?:command not found|未找到命令)|command not found|Unknown command)|^Command ''|is currently not installed|name of a cmdlet|无法将'
    reason: the command was typed at a prompt, so no script of ours asked for it
  - when:
      text: '(?:^|[\s''"`])(?:cmake|g?make|ninja|git|pkg-config|auto(?:re)?conf|automake|aclocal|libtoolize|debuild|rpmbuild|protoc|mpirun|mpicc|mvn|java|go|cargo|npm|node|docker|ffmpeg|ffprobe|tesseract)(?:: |''|"|$| is not installed)'
    reason: it is a common tool that is installed separately
subject: name
lookup:
  table: commands
  key: name
cause:
  - >-
    `{{name}}` could not be found. It is not installed, or it is in an environment or folder that this shell does
    not search.
  - >-
    The command could not be found. It is not installed, or it is in an environment or folder that this shell does
    not search.
check:
  - when:
      facts:
        os: 'windows'
    text: where.exe {{name}}
  - command -v {{name}}
fix:
  - Run `{{install}}`, then try again.
  - >-
    Install it, or activate the environment that has it. If you have just installed it, open a new terminal.
projectBugIf: our package or image should provide that command
examples:
  match:
    - log: 'bash: cmake: command not found'
      says: cmake
    - log: 'zsh: command not found: protoc'
      says: protobuf-compiler
    - log: '/bin/sh: 1: debuild: not found'
      says: devscripts
    - "'make' is not recognized as an internal or external command,"
    - 'Error: spawn git ENOENT'
    - "FileNotFoundError: [Errno 2] No such file or directory: 'ffmpeg'"
    - log: 'bash: widget: command not found'
      says: the command was typed at a prompt
    - '/bin/sh: 1: lscpu: not found'
    - '''rm'' is not recognized as an internal or external command,'
    - './install.sh: line 12: lsb_release: command not found'
  miss:
    - 'error: model not found'
