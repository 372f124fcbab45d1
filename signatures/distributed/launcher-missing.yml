version: 1
id: distributed/launcher-missing
kind: usage
title: a distributed program was started without its launcher
confidence: likely
proven:
  - text: 'expected, but not set|Please '
patterns:
  - 'environment variable (?:RANK|WORLD_SIZE|MASTER_ADDR|MASTER_PORT) expected, but not set'
  - 'KeyError: ''(?:LOCAL_RANK|WORLD_SIZE|RANK|MASTER_ADDR)'''
  - 'Please use `FORCE_TORCHRUN=1`|Please launch distributed training with `'
supportedBy:
  - when:
      text: 'Please '
    reason: the program itself checked how it was started
doubtedBy:
  - when:
      text: 'KeyError'
    reason: the code reads the variable without allowing for a single process
cause: The program reads its rank and the master's address from variables that a launcher sets, and they are absent.
check: env | grep -E 'RANK|WORLD_SIZE|MASTER_'
fix:
  - when:
      text: 'FORCE_TORCHRUN'
    text: Put `FORCE_TORCHRUN=1` in front of the command.
  - Start it with `torchrun --nproc-per-node N`, where N is the number of GPUs, even if that is 1.
projectBugIf: our documentation starts it with plain `python`
source: PyTorch 2.14, torch/distributed/rendezvous.py
examples:
  match:
    - 'ValueError: Error initializing torch.distributed using env:// rendezvous: environment variable RANK expected, but not set'
    - 'KeyError: ''LOCAL_RANK'''
  miss:
    - 'KeyError: ''RANKING'''
