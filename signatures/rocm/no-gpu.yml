version: 1
id: rocm/no-gpu
kind: environment
title: ROCm cannot find a GPU that it can use
confidence: likely
proven:
  - facts: { wsl: wsl }
    text: 'HSA_STATUS_ERROR_OUT_OF_RESOURCES|hsa_init|hsa api call failure|No HIP GPUs'
  - nearby: 'PCI rejects atomics|/dev/kfd.{0,30}Permission denied'
patterns:
  - 'No HIP GPUs are available'
  - 'no ROCm-capable device is detected'
  - 'hipErrorNoDevice'
  - 'hsa_init(?:\(\))? [Ff]ailed'
  - '(?:hsa api call failure|HSA Error).*rocminfo'
  - 'Call returned (?:HSA_STATUS_ERROR_OUT_OF_RESOURCES|4104)'
  - 'There is no device can be used to do the computation'
  - 'No AMD GPUs specified'
  - 'RSMI_STATUS_INIT_ERROR'
  - 'kfd not supported on this ASIC|kgd2kfd_(?:probe|device_init) failed|kfd.{0,40}NOT added due to errors|is missing in supported_devices'
  - 'Initializing the hsa runtime failed|Getting a gpu agent failed|Failed to get amdgpu version|No WDDM adapters found'
  - 'Could not initialize Tensile host: No devices found'
  - 'No ROCM devices found|failed to initialize ROCm: '
unless:
  - text: 'Incompatible kernel and userspace'
supportedBy:
  - when:
      facts: { wsl: wsl }
    reason: the report comes from WSL
  - when:
      facts:
        gfx: '^gfx(?:[67]\d\d|90[29c])$'
    reason: AMD's releases do not list {{gfx}} as supported
  - when:
      nearby: 'is not member of|Permission denied|PCI rejects atomics'
    reason: a neighbouring line shows what keeps the GPU from being opened
doubtedBy:
  - when:
      frames: '[/\\]ray[/\\]'
    reason: Ray decides which GPUs its workers see
  - when:
      text: 'RSMI_STATUS_INIT_ERROR|Failed to get amdgpu version'
    reason: only a monitoring call failed, which does not show that the GPU is unusable
cause:
  - when:
      facts: { wsl: wsl }
    text: Under WSL, ROCm reaches the GPU through the Windows driver. That works only with the cards, the driver and the Ubuntu version that your release's WSL guide names.
  - when:
      nearby: 'is not member of|Permission denied'
    text: Your user may not open the GPU's device files.
  - when:
      nearby: 'PCI rejects atomics'
    text: The driver skipped the card, because its PCIe slot or the CPU has no atomic operations.
  - when: { text: 'on this ASIC|kgd2kfd|NOT added|supported_devices' }
    text: The compute driver that is running did not take this card. The line does not say why, and an old copy of the driver gives it as well as an unsupported card.
  - when:
      facts:
        gfx: '^gfx(?:[67]\d\d|8\d\d|90[29c]|101\d)$'
    text: The runtime has no usable device, and current ROCm releases do not support {{gfx}}.
  - when:
      text: 'No HIP GPUs|ROCm-capable|hipErrorNoDevice|No devices found'
    text: HIP sees no GPU. Usually this user or container may not open the device files, or a `*_VISIBLE_DEVICES` variable hides the card.
  - The kernel driver offers the runtime no GPU. The message is the same whatever the reason, and the kernel log tells which it is.
check:
  - when:
      text: 'No HIP GPUs|ROCm-capable|hipErrorNoDevice|No devices found'
      not: { facts: { os: windows } }
    text: rocminfo | grep -E 'gfx|kfd|ROCk|member'; env | grep VISIBLE_DEVICES
  - when:
      not:
        - facts: { wsl: wsl }
        - facts: { os: windows }
    text: uname -r; dkms status; sudo dmesg | grep -i kfd; test -w /dev/kfd && echo kfd-open || echo kfd-closed
confirmedBy:
  - 'PCI rejects atomics|not supported in kfd|missing in supported_devices'
  - '^kfd-closed$|/dev/kfd read-write: (?:Permission denied|No such file)|is not member of "'
  - '^(?:HIP|ROCR|CUDA)_VISIBLE_DEVICES=(?:-1)?$'
refutedBy:
  - output: '^kfd-open$'
    without: 'skipped device|not supported|missing in|NOT added|failed'
  - output: 'Name: +gfx\d'
    without: '_VISIBLE_DEVICES='
    when:
      not: { facts: { wsl: wsl } }
fix:
  - when:
      facts: { wsl: wsl }
      text: 'No HIP GPUs|ROCm-capable|hipErrorNoDevice'
    text: Install exactly the Windows driver that the WSL guide for your ROCm release names. Use AMD's own PyTorch wheels, and move `libhsa-runtime64.so*` out of `torch/lib` so that the WSL runtime is loaded.
  - when:
      facts: { wsl: wsl }
    text: Use a ROCm release that lists your card for WSL, with exactly the Windows driver and Ubuntu version that it names. Install it with `--usecase=wsl,rocm --no-dkms`.
  - when:
      facts: { os: windows }
    text: Update the AMD driver, and use a build that lists your GPU for Windows. Unset `HIP_VISIBLE_DEVICES`.
  - when:
      nearby: 'PCI rejects atomics'
    text: Move the card to a PCIe 3.0 or later slot that is wired straight to a Haswell, Zen or later CPU.
  - when:
      nearby: 'is not member of|Permission denied'
    text: Run `sudo usermod -aG render,video $USER` and log in again.
  - when:
      facts: { container: '.' }
    text: Start the container with `--device /dev/kfd --device /dev/dri`. Add the host's `render` group by its number with `--group-add`. If the host sees no GPU either, repair its driver first.
  - when:
      text: 'No HIP GPUs|ROCm-capable|hipErrorNoDevice|No devices found'
    text: Run `sudo usermod -aG render,video $USER` and log in again. Unset `HIP_VISIBLE_DEVICES` and `ROCR_VISIBLE_DEVICES`. Use a build for a ROCm release that lists your GPU.
  - when: { text: 'on this ASIC|kgd2kfd|NOT added|supported_devices' }
    text: If `dkms status` does not show AMD's driver installed for the running kernel, build it, update the initramfs and restart. If you use the kernel's own driver, move to a newer kernel. Otherwise make sure that your release lists the card.
  - If your user cannot open `/dev/kfd`, join the group that owns it, usually `render`, and log in again. `PCI rejects atomics` in the kernel log calls for a slot that is wired straight to the CPU, and `not supported` for a newer driver or a card that your release lists. No `added device` line means that the driver was not built or loaded for the running kernel. If none of these fits, paste the log's `kfd` lines here.
projectBugIf: '`rocminfo` lists the GPU in the same shell'
links:
  - https://rocm.docs.amd.com/en/latest/compatibility/compatibility-matrix.html
examples:
  match:
    - 'RuntimeError: No HIP GPUs are available'
    - 'hsa api call failure at line 900, file: /src/rocminfo/rocminfo.cc. Call returned 4104'
    - 'kfd kfd: kgd2kfd_probe failed'
    - 'rocBLAS error: Could not initialize Tensile host: No devices found'
    - log: |
        WSL environment detected.
        hsa_init Failed, possibly no supported GPU devices
      says: 'Under WSL'
    - log: |
        Running inside a Docker container.
        RuntimeError: No HIP GPUs are available
      says: --device /dev/kfd
      avoids: usermod
    - log: 'kfd kfd: DID 7340 is missing in supported_devices'
      says: old copy of the driver
  miss:
    - 'RuntimeError: No CUDA GPUs are available'
  confirm:
    - 'Unable to open /dev/kfd read-write: Permission denied'
    - 'HIP_VISIBLE_DEVICES=-1'
  refute:
    - '  Name:                    gfx1100'
