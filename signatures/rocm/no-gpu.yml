version: 1
id: rocm/no-gpu
kind: environment
title: ROCm cannot find a GPU that it can use
confidence: likely
patterns:
  - 'No HIP GPUs are available'
  - 'no ROCm-capable device is detected'
  - 'hipErrorNoDevice'
  - 'hsa_init(?:\(\))? [Ff]ailed'
  - '(?:hsa api call failure|HSA Error).*rocminfo'
  - 'Call returned (?:HSA_STATUS_ERROR_OUT_OF_RESOURCES|4104)'
  - 'There is no device can be used to do the computation'
  - 'kfd.{0,30}not supported in kfd'
  - 'No AMD GPUs specified'
  - 'RSMI_STATUS_INIT_ERROR'
  - 'kfd not supported on this ASIC|kgd2kfd_(?:probe|device_init) failed|kfd.{0,40}NOT added due to errors'
  - 'Initializing the hsa runtime failed|Getting a gpu agent failed|Failed to get amdgpu version|No WDDM adapters found'
  - 'Could not initialize Tensile host: No devices found'
  - 'DID \w{4} is missing in supported_devices'
supportedBy:
  - when:
      text: 'not supported (?:in kfd|on this ASIC)|missing in supported_devices'
    reason: the driver itself says that it does not support this GPU
  - when:
      facts:
        gfx: '^gfx(?:[67]\d\d|90[29c])$'
    reason: AMD's releases do not list {{gfx}} as supported
doubtedBy:
  - when:
      frames: '[/\\]ray[/\\]'
    reason: Ray decides which GPUs its workers see
  - when:
      text: 'RSMI_STATUS_INIT_ERROR|Failed to get amdgpu version'
    reason: only a monitoring call failed, which does not show that the GPU is unusable
cause: The runtime started but has no usable device. The user may lack the `render` group, a container may lack the device files, a visibility variable may hide the GPU, or this release may not support it.
check: rocminfo; id; env | grep VISIBLE_DEVICES; dmesg | grep -i kfd
fix:
  - when:
      nearby: 'WSL environment detected'
    text: Under WSL, use a GPU and a Windows driver that the release lists, and install with `--usecase=wsl,rocm --no-dkms`.
  - Join the `render` and `video` groups, pass `/dev/kfd` and `/dev/dri` to containers, and unset the `*_VISIBLE_DEVICES` variables. Check your GPU and kernel against the release's compatibility list.
projectBugIf: '`rocminfo` lists the GPU in the same shell'
links:
  - https://rocm.docs.amd.com/en/latest/compatibility/compatibility-matrix.html
examples:
  match:
    - 'RuntimeError: No HIP GPUs are available'
    - 'hsa api call failure at line 900, file: /src/rocminfo/rocminfo.cc. Call returned 4104'
    - 'kfd kfd: kgd2kfd_probe failed'
    - 'rocBLAS error: Could not initialize Tensile host: No devices found'
    - 'kfd kfd: DID 7340 is missing in supported_devices'
    - log: |
        WSL environment detected.
        hsa_init Failed, possibly no supported GPU devices
      says: 'Under WSL'
  miss:
    - 'RuntimeError: No CUDA GPUs are available'
