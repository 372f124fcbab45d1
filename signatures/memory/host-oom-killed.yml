version: 1
id: memory/host-oom-killed
kind: environment
title: the system ran out of RAM and killed the process
confidence: possible
proven:
  - text: 'process \d+ \((?:cc1plus|cicc|clang|ld\b|lto1|rustc)'
patterns:
  - '(?i)out of memory: Kill(?:ed)? process \d+'
  - '(?:Reason|reason|Status|status)"?:\s{0,20}"?OOMKilled'
  - 'OOMKilled"?: ?true'
  - '\d/\d\s{1,20}OOMKilled'
  - 'Detected \d+ oom[-_]kill event'
  - 'killed due to the node running low on memory'
  - 'killed due to memory pressure \(OOM\)'
supportedBy:
  - when:
      text: 'Kill(?:ed)? process \d+ \((?:python|cc1plus|cicc|ld)'
    reason: the kernel's own log shows that it ran out of memory
cause:
  - when:
      text: 'OOMKilled|oom[-_]kill event|cgroup'
    text: The container or job reached its own limit on main memory.
  - The machine ran out of main memory, and the process was killed to free some.
check: free -h; cat /sys/fs/cgroup/memory.max
confirmedBy: '^Mem: +(?:\d+M|[0-3][.,]\dG)i?\s'
refutedBy:
  output: '^Mem:(?: +\S+){5} +\d{3}G'
  without: '^\d+$'
  when:
    not: { text: 'OOMKilled|oom[-_]kill event|cgroup|memory pressure|running low' }
fix:
  - when:
      text: 'oom[-_]kill event'
    text: Ask Slurm for more memory with `--mem`, or use fewer workers.
  - when:
      text: 'OOMKilled|cgroup'
    text: Raise the container's memory limit (and Docker Desktop's own), or use fewer workers.
  - when:
      text: '\((?:cc1plus|cicc|clang|ld|lto1|rustc)'
    text: Build with fewer parallel jobs, such as `-j2` or `MAX_JOBS=2`, or add swap.
  - when:
      facts: { wsl: wsl }
    text: Raise `memory` and `swap` in `.wslconfig`, and run `wsl --shutdown`. WSL gets half of the machine's RAM by default.
  - Add swap or RAM, or give it less at once, such as a smaller input or fewer workers.
projectBugIf: memory keeps growing under a steady load, or an earlier release needed much less
examples:
  match:
    - 'Out of memory: Killed process 4100 (python3) total-vm:15000000kB, anon-rss:13000000kB'
    - 'ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.'
  miss:
    - '"OOMKilled": false,'
  confirm: 'Mem:           981Mi       900Mi        60Mi       1.0Mi        20Mi        10Mi'
  refute: "Mem:   503Gi   12Gi   400Gi   1.0Mi   90Gi   488Gi\nmax"
