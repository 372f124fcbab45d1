version: 1
id: cuda/kernel-image-invalid
kind: environment
title: the driver cannot load a kernel built with a newer CUDA
confidence: likely
proven:
  - text: 'Triton Error \[CUDA\]: device kernel image is invalid'
patterns:
  - 'device kernel image is invalid'
  - 'CUDA_ERROR_INVALID_IMAGE|CUDA_ERROR_INVALID_PTX'
  - 'a PTX JIT compilation failed'
unless:
  - text: 'HIP|ROCm'
supportedBy:
  - when:
      compare: driverCuda < torchCuda
    reason: the driver supports CUDA {{driverCuda}}, but this torch was built for {{torchCuda}}
doubtedBy:
  - when:
      versions:
        driverCuda: '>=12.8'
    reason: the driver is a recent one, so the kernel itself may be at fault
cause: The driver rejected a compiled kernel. Usually the compiler that made it (Triton carries its own) is newer than the driver; less often a cached kernel is damaged.
check: nvidia-smi
fix: Upgrade the driver, or point `TRITON_PTXAS_PATH` at a `ptxas` no newer than the driver's CUDA. Then clear `~/.triton/cache`.
projectBugIf: it also fails with a current driver and an empty cache
links:
  - https://docs.nvidia.com/deploy/cuda-compatibility/minor-version-compatibility.html
examples:
  match:
    - 'RuntimeError: Triton Error [CUDA]: device kernel image is invalid'
    - 'RuntimeError: CUDA error: a PTX JIT compilation failed'
  miss:
    - 'RuntimeError: Triton Error [CUDA]: invalid argument'
    - 'ROCm error: device kernel image is invalid'
