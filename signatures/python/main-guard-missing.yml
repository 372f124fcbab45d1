version: 1
id: python/main-guard-missing
kind: usage
title: the script starts worker processes without a `__main__` guard
confidence: likely
proven: true
patterns:
  - 'An attempt has been made to start a new process before'
doubtedBy:
  - when:
      frames: '[/\\](?:examples|benchmarks?)[/\\]'
    reason: the script looks like one of our own examples
cause: Each worker imports your script again. Without the guard it then tries to start workers of its own.
check: grep -c __main__ SCRIPT
confirmedBy: '^0$'
refutedBy: '^[1-9]$'
fix: Move the code that creates the engine or the processes under `if __name__ == "__main__":`.
projectBugIf: the script is one of our examples or commands
examples:
  match:
    - 'RuntimeError: An attempt has been made to start a new process before the current process has finished its bootstrapping phase.'
    - |
      Traceback (most recent call last):
        File "/src/examples/offline.py", line 40, in <module>
          run()
      RuntimeError: An attempt has been made to start a new process before the current process has finished its bootstrapping phase.
  miss:
    - Starting a new process
  confirm: '0'
  refute: '1'
