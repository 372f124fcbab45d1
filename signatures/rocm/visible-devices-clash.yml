version: 1
id: rocm/visible-devices-clash
kind: environment
title: Ray does not accept `ROCR_VISIBLE_DEVICES`
confidence: likely
patterns:
  - 'Please use HIP_VISIBLE_DEVICES instead of ROCR_VISIBLE_DEVICES'
cause: Ray hands out AMD GPUs through `HIP_VISIBLE_DEVICES`, and stops when it finds the other variable. Slurm often sets that one for each job.
check: env | grep VISIBLE_DEVICES
fix: Before starting, copy the value into `HIP_VISIBLE_DEVICES` and run `unset ROCR_VISIBLE_DEVICES`.
projectBugIf: our own code or image sets the variable
examples:
  match:
    - 'RuntimeError: Please use HIP_VISIBLE_DEVICES instead of ROCR_VISIBLE_DEVICES'
  miss:
    - ROCR_VISIBLE_DEVICES=0,1
