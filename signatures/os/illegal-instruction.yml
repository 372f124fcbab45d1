version: 1
id: os/illegal-instruction
kind: environment
title: the program was built for a CPU with more features than this one
confidence: possible
patterns:
  - 'Illegal instruction(?:$|:| \(core| {2}| error)'
  - 'illegal hardware instruction'
  - '(?:signal|Signals\.|received signal) ?SIGILL'
  - 'SIGILL: illegal instruction'
  - '(?i)(?:exit|error|status|code|exception).*(?:0xc000001d|-1073741795)'
  - 'compiled to use \w+ instructions, but these aren''t available'
  - '非法指令'
unless:
  - text: 'CUDA|HIP|Xid'
supportedBy:
  - when:
      facts:
        os: 'macos'
    reason: on Apple silicon this usually means an Intel build running under Rosetta
  - when:
      text: 'aren''t available'
    reason: the program checked the processor itself
cause: >-
  The processor met an instruction that it does not have, such as AVX2 or AVX-512. Older CPUs, virtual machines and
  Intel builds under Rosetta commonly lack them.
check:
  - when:
      facts:
        os: 'macos'
    text: uname -m; sysctl -n sysctl.proc_translated
  - lscpu | grep -iE "model name|flags|features"
fix:
  - when:
      facts:
        os: 'macos'
    text: Use a native arm64 terminal, compiler and Python, then build or install again.
  - >-
    Build from source on the machine that runs the program, or pick a build for older CPUs. In a virtual machine,
    pass the host's CPU type through.
projectBugIf: you built it on this machine with default options, or our release should run on this CPU
examples:
  match:
    - Illegal instruction (core dumped)
    - 'zsh: illegal hardware instruction  ./main'
    - '[1]    12305 illegal hardware instruction (core dumped)  ./main'
  miss:
    - 'RuntimeError: CUDA error: an illegal instruction was encountered'
