version: 1
id: accel/vulkan-driver
kind: environment
title: the Vulkan driver is missing or lacks a needed feature
confidence: possible
proven:
  - text: 'IncompatibleDriver|INCOMPATIBLE_DRIVER|Found no drivers|Vulkan 1\.\d required'
patterns:
  - 'ErrorIncompatibleDriver|VK_ERROR_INCOMPATIBLE_DRIVER'
  - 'vk::\S+ Error(?:InitializationFailed|ExtensionNotPresent|FeatureNotPresent)'
  - 'ggml_vulkan: (?:Error: )?(?:No devices found|Vulkan 1\.\d required)'
  - 'does not support 16-bit storage'
  - 'vkCreateInstance(?: failed)?.{0,20}(?:ERROR_INCOMPATIBLE_DRIVER|failed -9)|vkCreateInstance: Found no drivers'
supportedBy:
  - when:
      text: 'IncompatibleDriver|INCOMPATIBLE_DRIVER|1\.\d required|16-bit storage'
    reason: the driver itself reports what it lacks
doubtedBy:
  - when:
      facts:
        os: 'macos'
    reason: on macOS the program has to ask for portability drivers itself
cause: No installed Vulkan driver offers a device with the version and features that this program needs.
check: vulkaninfo --summary
confirmedBy:
  output: 'deviceName += llvmpipe|Found no drivers'
  without: 'PHYSICAL_DEVICE_TYPE_(?:DISCRETE|INTEGRATED)_GPU'
refutedBy:
  output: 'PHYSICAL_DEVICE_TYPE_(?:DISCRETE|INTEGRATED)_GPU'
  when: { text: 'ncompatibleDriver|INCOMPATIBLE_DRIVER|No devices|no drivers' }
fix:
  - when:
      facts: { os: windows }
    text: Install your GPU vendor's current driver. A virtual machine or remote session may have no Vulkan device.
  - when:
      facts: { container: '.' }
    text: Pass `--device /dev/dri` and install `mesa-vulkan-drivers` in the image. On NVIDIA, set `NVIDIA_DRIVER_CAPABILITIES=all` instead.
  - Install or update your GPU's Vulkan driver, such as `mesa-vulkan-drivers`. A virtual machine or WSL may have no Vulkan device.
projectBugIf: '`vulkaninfo` lists a current GPU in the same shell'
source: llama.cpp b9222, libggml-vulkan.so
examples:
  match:
    - |
      terminate called after throwing an instance of 'vk::IncompatibleDriverError'
        what():  vk::createInstance: ErrorIncompatibleDriver
  miss:
    - 'ggml_vulkan: Found 1 Vulkan devices:'
  confirm: 'deviceName         = llvmpipe (LLVM 15.0.7, 256 bits)'
  refute: 'deviceType         = PHYSICAL_DEVICE_TYPE_DISCRETE_GPU'
