version: 1
id: accel/compute-type-unsupported
kind: usage
title: the device in use cannot compute in {{type}}
confidence: likely
proven: true
patterns:
  - 'Requested (?P<type>(?:int8_)?b?float16) compute type, but the target device or backend do not support'
cause: CTranslate2, which faster-whisper uses, computes in half precision only on recent NVIDIA GPUs. This run is on the CPU or on an older GPU.
fix: Set the compute type to `int8` or `float32`. If you have a recent NVIDIA GPU, choose `cuda` as the device, and make sure that the program sees it.
projectBugIf: we chose the compute type, and you cannot change it
source: https://github.com/SYSTRAN/faster-whisper/issues/14
examples:
  match:
    - log: 'ValueError: Requested float16 compute type, but the target device or backend do not support efficient float16 computation.'
      says: cannot compute in float16
  miss:
    - 'ValueError: Invalid compute type: half'
