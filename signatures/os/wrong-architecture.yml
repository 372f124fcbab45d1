version: 1
id: os/wrong-architecture
kind: environment
title: the program or image is for another CPU architecture
confidence: likely
patterns:
  - '(?P<path>[\w./+-]+): cannot execute binary file'
  - '(?:[Ee]xec format error|[Bb]ad CPU type in executable): ''?(?P<path>[\w./+-]+)'
  - '[Ee]xec format error|cannot execute binary file'
  - 'incompatible architecture \(have ''(?P<have>\w+)'', need ''(?P<need>\w+)'
  - 'mach-o,? (?:file, )?but (?:wrong|is an incompatible) architecture'
  - '[Bb]ad CPU type in executable'
  - 'wrong ELF class: ELFCLASS'
  - 'is not a valid Win32 application|不是有效的 Win32 应用程序|not a valid application for this OS platform|not compatible with the version of Windows you''re running'
  - 'no matching manifest for \S+ in the manifest list'
  - 'no match for platform in manifest|image operating system "\w+" cannot be used on this platform'
  - 'package architecture \(\w+\) does not match system|is intended for a different architecture|does not have a compatible architecture|INSTALL_FAILED_NO_MATCHING_ABIS'
  - 'Syntax error: word unexpected \(expecting "\)"\)|Cannot install (?:under Rosetta 2 in ARM|in Homebrew on ARM processor in Intel) default prefix'
unless:
  - text: 'modprobe|insmod|from LD_PRELOAD cannot be preloaded'
  - text: 'word unexpected'
    not:
      text: ': 1: '
doubtedBy:
  - when:
      text: 'format error.*(?:site|dist)-packages'
    reason: the file came inside an installed package
  - when:
      text: 'manifest for linux|platform in manifest'
    reason: the image is not published for this architecture
  - when:
      text: 'valid Win32'
      frames: 'subprocess\.py'
    reason: Windows says the same when code starts a script as if it were a program
  - when:
      text: 'exec user process caused|\bexec /\S+: exec format error'
    reason: published images often hold a binary for the wrong architecture
# The reporter chose these files. One that a package, image or installer chose is often published wrongly.
proven:
  - text: '^-?(?:bash|zsh): .*(?:Exec|exec) format error|[Bb]ad CPU type|package architecture|default prefix'
cause:
  - The file was built for {{have}}, and the process that loads it is {{need}}.
  - >-
    The file was built for another processor or operating system, such as x86-64 on an ARM machine, or 64 bits on a
    32-bit system.
check:
  - 'echo $(uname -sm) $(file -bL {{path}} | cut -d, -f1,2)'
  - uname -sm
confirmedBy:
  - '^Darwin \S+ (?:ELF|PE32)|^Linux \S+ (?:Mach-O|PE32)|^Linux (?:i.86|armv\w+) ELF 64'
  - output: '^(?:Linux x86_64 ELF|Darwin x86_64 Mach-O)'
    without: '(?:ELF|Mach-O) .*(?:x86.64|80386)'
  - output: '^(?:Linux aarch64 ELF|Darwin arm64 Mach-O)'
    without: '(?:ELF|Mach-O) .*(?:aarch64|arm64)'
refutedBy: '^\w+ x86_64 .*(?:x86-64|executable x86_64)|^\w+ (?:aarch64|arm64) .*(?:aarch64|arm64)'
fix:
  - when:
      text: '(?i)bad CPU type'
    text: >-
      Install the build for your Mac's processor. To run an Intel one on Apple silicon, run `softwareupdate
      --install-rosetta`.
  - when:
      text: 'mach-o|incompatible architecture \(|Homebrew|Rosetta'
    text: >-
      Use a terminal, interpreter and Homebrew that are all arm64 or all Intel. Then install the package again without
      its cache.
  - when:
      text: 'manifest for windows|image operating system'
    text: Switch Docker Desktop between Linux and Windows containers to suit the image.
  - when:
      text: 'exec user process|\bexec /\S+: exec format'
    text: >-
      Pull or build the image for this machine's platform with `--platform`. If the entry point is your own script, give
      it a `#!` line.
  - when:
      text: 'Win32|ELFCLASS'
    text: Use the same word size, usually 64 bits, for the program, its run-time and the library.
  - >-
    Download the variant for your system: `amd64` or `x64` for x86_64, `arm64` for aarch64, and `armhf` for a 32-bit
    Raspberry Pi system.
projectBugIf: we publish that file or image under your architecture's name
examples:
  match:
    - 'bash: ./demo: cannot execute binary file: Exec format error'
    - 'exec /usr/bin/python3: exec format error'
    - log: 'ImportError: dlopen(ext.so): (mach-o file, but is an incompatible architecture (have ''x86_64'', need ''arm64''))'
      says: built for x86_64
    - log: 'zsh: bad CPU type in executable: demo'
      says: install-rosetta
    - log: 'docker: Error: no matching manifest for linux/arm64/v8 in the manifest list entries.'
      says: the image is not published for this architecture
    - log: 'OSError: [Errno 8] Exec format error: ''/venv/lib/python3.12/site-packages/triton/bin/ptxas'''
      says: the file came inside an installed package
    - log: |
        Traceback (most recent call last):
          File "C:\Python312\Lib\subprocess.py", line 40, in run
            start()
        OSError: [WinError 193] %1 is not a valid Win32 application
      says: Windows says the same when code starts a script as if it were a program
  miss:
    - "modprobe: ERROR: could not insert 'demo': Exec format error"
  confirm: 'Linux aarch64 ELF 64-bit LSB executable, x86-64, version 1 (SYSV)'
  refute: 'Linux x86_64 ELF 64-bit LSB executable, x86-64, version 1 (SYSV)'
