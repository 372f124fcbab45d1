version: 1
id: rocm/visible-devices-clash
kind: environment
title: Ray accepts only `HIP_VISIBLE_DEVICES` for choosing AMD GPUs
confidence: likely
proven:
  - text: 'instead of ROCR_VISIBLE_DEVICES'
patterns:
  - 'Please use HIP_VISIBLE_DEVICES instead of ROCR_VISIBLE_DEVICES'
  - 'Inconsistent values found\. Please use either HIP_VISIBLE_DEVICES or'
cause: Ray hands out AMD GPUs through `HIP_VISIBLE_DEVICES`, and stops when it finds the other variable. Slurm often sets that one for each job.
check: env | grep VISIBLE_DEVICES
fix:
  - when:
      text: 'Inconsistent'
    text: Before starting, run `unset CUDA_VISIBLE_DEVICES` and choose the GPUs with `HIP_VISIBLE_DEVICES` alone.
  - Before starting, copy the value into `HIP_VISIBLE_DEVICES` and run `unset ROCR_VISIBLE_DEVICES`.
projectBugIf: our own code or image sets the variable
source: Ray 2.54, ray/_private/accelerators/amd_gpu.py
examples:
  match:
    - 'RuntimeError: Please use HIP_VISIBLE_DEVICES instead of ROCR_VISIBLE_DEVICES'
  miss:
    - ROCR_VISIBLE_DEVICES=0,1
