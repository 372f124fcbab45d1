version: 1
id: memory/process-killed
kind: environment
title: the process was killed from outside, most often for using too much RAM
confidence: possible
specificity: general
proven:
  - nearby: '^FAILED: \S+\.o\b|Building (?:CUDA|CXX|HIP) object'
  - nearby: 'Loading checkpoint shards|Loading safetensors|Loading model file'
patterns:
  - '\d Killed\s{2,}\S'
  - '^(?:zsh: killed\s|Killed(?:: 9)?$)'
  - 'make(?:\[\d+\])?: \*\*\* .* Killed'
  - 'died with <Signals\.SIGKILL: 9>'
  - 'terminated with signal SIGKILL'
  - 'Signal 9 \(SIGKILL\) received by PID'
  - '(?i)exit ?code\s{0,3}[:=]? ?-9\b'
  - 'runner process has terminated: signal: killed'
  - 'DataLoader worker \(pid \d+\) is killed by signal: Killed'
supportedBy:
  - when:
      nearby: '^FAILED: \S+\.o\b|\bnvcc |Building (?:CUDA|CXX|HIP) object'
    reason: it was killed during a build, where parallel compilers often use up the memory
  - when:
      nearby: 'Loading checkpoint shards|Loading safetensors|Loading model file'
    reason: it was killed while loading the weights, which pass through main memory
doubtedBy:
  - when:
      facts: { os: macos }
      text: 'zsh: killed|Killed: 9'
    reason: macOS also kills a program like this when its code signature is invalid
cause: The process received SIGKILL, so it could not print an error. The usual sender is the kernel, when the machine or container runs out of main memory.
check: sudo dmesg | grep -iE 'out of memory|killed process' || echo no-kill
confirmedBy: '(?i)out of memory: Kill(?:ed)? process \d+'
refutedBy:
  output: '^no-kill$'
  without: 'not permitted|not found'
fix:
  - when:
      nearby: '^FAILED: \S+\.o\b|Building (?:CUDA|CXX|HIP) object'
    text: Build with fewer parallel jobs, such as `-j2` or `MAX_JOBS=2`, or add swap.
  - when:
      nearby: 'Loading checkpoint shards|Loading safetensors|Loading model file'
    text: The weights pass through main memory, however large the GPU is. Add RAM or swap, or raise the memory limit of the container or WSL. Otherwise use a smaller or quantised model.
  - Add RAM or swap, or raise the container's memory limit. Otherwise give it less at once, such as a smaller input or fewer parallel jobs.
projectBugIf: the kernel log shows no such kill, or memory keeps growing under a steady load
examples:
  match:
    - 'run.sh: line 4:  2210 Killed                  python convert.py'
    - 'subprocess.CalledProcessError: Command ''[''python'', ''train.py'']'' died with <Signals.SIGKILL: 9>.'
    - log: |
        [12/300] Building CUDA object kernels/attention.cu.o
        Killed
      says: during a build
    - log: |
        ```
        Loading checkpoint shards:  50%|#####     | 1/2 [00:20<00:20, 20.00s/it]
        Killed
        ```
      says: 'smaller or quantised model'
  miss:
    - 'subprocess.CalledProcessError: Command ''[''python'', ''train.py'']'' died with <Signals.SIGSEGV: 11>.'
  confirm: 'Out of memory: Killed process 2210 (python) total-vm:15000000kB'
  refute: no-kill
