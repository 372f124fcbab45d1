version: 1
id: os/wrong-architecture
kind: environment
title: the program or image is for another CPU architecture
confidence: likely
patterns:
  - '[Ee]xec format error'
  - 'cannot execute binary file'
  - 'incompatible architecture \(have '''
  - 'mach-o,? (?:file, )?but (?:wrong|is an incompatible) architecture'
  - '[Bb]ad CPU type in executable'
  - 'wrong ELF class: ELFCLASS'
  - 'is not a valid Win32 application'
  - 'no matching manifest for \S+ in the manifest list'
  - 'no match for platform in manifest'
  - 'package architecture \(\w+\) does not match system'
unless:
  - text: 'modprobe|insmod'
doubtedBy:
  - when:
      text: 'exec user process caused|\bexec /\S+: exec format error'
    reason: published images often hold a binary for the wrong architecture
  - when:
      text: 'in (?:the )?manifest'
    reason: the image is not published for this architecture
  - when:
      text: 'format error.*(?:site|dist)-packages'
    reason: the file came inside an installed package
  - when:
      text: 'valid Win32'
      frames: 'subprocess\.py'
    reason: Windows says the same when code starts a script as if it were a program
cause: The file was built for a different processor type, such as x86-64 on an ARM machine.
check: uname -m
fix: >-
  Download or build the variant for your architecture. On Apple silicon, keep the terminal, Python and Homebrew all
  arm64.
projectBugIf: we publish that file or image under your architecture's name
examples:
  match:
    - 'exec /usr/bin/python3: exec format error'
    - "ImportError: dlopen(ext.so): (mach-o file, but is an incompatible architecture (have 'x86_64', need 'arm64'))"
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
