version: 1
id: os/command-missing
kind: environment
title: a command is not installed or not on your `PATH`
confidence: possible
closable: true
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
  - '(?:^|[\s/])(?P<name>[\w.+-]+) ?: (?:commande introuvable|(?:Kommando|Befehl) nicht gefunden|orden no encontrada|comando não encontrado|команда не найдена)'
  - 'Der Befehl "(?P<name>[\w.+-]+)" ist entweder falsch geschrieben'
  - 'git: ''lfs'' is not a git command'
  - 'The command ''(?P<name>[\w.+-]+)'' was not found'
unless:
  - text: '\d: \.{1,2}/\S+: not found'
  # An unquoted path or an unset build variable, rather than a command.
  - text: '''[A-Z]:\\Program'' is not|-NOTFOUND'
supportedBy:
  - when: &typed
      text: '^-?(?:bash|zsh|fish|sudo): (?:[\w.+-]+: (?:command not found|未找到命令)|command not found|Unknown command)|^Command ''|is currently not installed|name of a cmdlet|无法将'
    reason: the command was typed at a prompt, so no script of ours asked for it
  - when: &common
      text: '(?:^|[\s''"`])(?:[cgq]?make|ninja|meson|git|lfs|hg|svn|pkg-config|auto(?:re)?conf|automake|aclocal|libtoolize|bison|flex|[ny]asm|debuild|rpmbuild|protoc|mpirun|mpicc|mvn|java|go|cargo|dotnet|npm|npx|node|yarn|pnpm|docker|ffmpeg|ffprobe|tesseract|pdftoppm|pdfinfo|pandoc|dot)(?:: |''|"|$| ENOENT| is not installed)'
    reason: it is a common tool that is installed separately
keepOpenIf:
  - not:
      text: '(?:^|\s)(?:c?make|git|autoreconf|mvn|cargo|npm)(?:: (?:command )?not found|$)'
doubtedBy:
  - when: { text: '/(?:gnu|nix)/store/' }
    reason: the command ran in a build environment that the project defines
  - when: { text: '/pip-build-env-' }
    reason: the command belonged to a temporary build environment, which pip has removed
# Well-known tools that are installed separately. A program that fails to start a build tool may have the wrong `PATH`.
proven:
  - text: '(?:^|[\s''"])(?:c?make|ninja|meson|git|hg|svn|pkg-config|auto(?:re)?conf|automake|aclocal|libtoolize|bison|flex|m4|[ny]asm|swig|protoc|gfortran|patchelf|debuild|rpmbuild|mvn|cargo)(?:: |''|"|$)'
    not:
      - text: 'ENOENT|Errno 2|Cannot run program|Failed to spawn|exec: .{1,2}git'
  - text: '(?:^|[\s''"])(?:ffmpeg|ffprobe|tesseract|pdftoppm|pdfinfo|lfs)(?:: |''|"|$| ENOENT| is not installed)'
  - text: 'docker-compose: (?:command )?not found|not found: docker-compose'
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
      text: 'is not recognized|不是内部|无法将|Der Befehl|%PATH%'
    text: where.exe {{name}}
  - when:
      facts:
        os: 'windows'
    text: where.exe {{name}}
  - 'command -v {{name}} || echo absent'
# Any other command may be one that we should have installed.
confirmedBy:
  - output: &absent '^absent$|^INFO: Could not find files for the given pattern'
    when: *common
  - output: *absent
    when: *typed
refutedBy: '^(?:/|[A-Z]:\\).*{{name}}(?:\.\w{3})?$'
fix:
  - when:
      text: '''lfs'''
    text: Install the `git-lfs` package, then run `git lfs install`.
  - when:
      text: '(?:^|[\s''"])docker-compose\b'
    text: Use `docker compose`, with a space, which has replaced it.
  - when:
      text: '(?:: sudo: (?:command )?not found|not found: sudo)'
    text: In a container you are usually root already, so leave `sudo` out.
  - when:
      text: '(?:^|[\s''"])(?:apt|apt-get|yum|dnf)(?:: |''|"|$)'
    text: That is another system's package manager. Follow the instructions for your own system.
  - when:
      text: '(?:^|[\s''"])(?:python|pip)(?:: |''|"|$)'
      not:
        facts:
          os: 'windows'
    text: Activate your virtual environment, or use `python3` and `python3 -m pip`.
  - when: { nearby: '(?i)msys(?:2|64)|mingw(?:32|64)/' }
    text: Install `{{name}}` with `pacman -S` in the same MSYS2 shell, then try again.
  - Run `{{install}}`, then try again.
  - when:
      text: 'is not recognized|不是内部|无法将|Der Befehl'
    text: >-
      Install it and add its folder to `PATH`, then open a new terminal. A program in the current folder needs `.\`
      before its name in PowerShell.
  - >-
    Install it, or activate the environment that has it. If it is installed, add its folder to `PATH`: usually
    `~/.local/bin` for pip, `~/go/bin` for Go and `~/.cargo/bin` for Cargo.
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
    - log: 'bash: docker-compose: command not found'
      says: with a space
    - log: 'git: ''lfs'' is not a git command. See ''git --help''.'
      says: git lfs install
    - 'The command ''cmake'' was not found.'
    - log: '/bin/sh: 1: /tmp/pip-build-env-ab12/overlay/bin/cmake: not found'
      says: 'which pip has removed'
  miss:
    - 'error: model not found'
    - '''C:\Program'' is not recognized as an internal or external command,'
  confirm: absent
  refute: /usr/bin/cmake
