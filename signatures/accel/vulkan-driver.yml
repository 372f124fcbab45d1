version: 1
id: accel/vulkan-driver
kind: environment
title: the Vulkan driver is missing or lacks a needed feature
confidence: possible
patterns:
  - 'ErrorIncompatibleDriver|VK_ERROR_INCOMPATIBLE_DRIVER'
  - 'vk::\S+ Error(?:InitializationFailed|ExtensionNotPresent|FeatureNotPresent)'
  - 'ggml_vulkan: (?:Error: )?(?:No devices found|Vulkan 1\.\d required)'
  - 'does not support 16-bit storage'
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
fix: Install or update your GPU's Vulkan driver, such as `mesa-vulkan-drivers`. A container needs `/dev/dri`, or the `graphics` driver capability on NVIDIA.
projectBugIf: '`vulkaninfo` lists a current GPU in the same shell'
examples:
  match:
    - |
      terminate called after throwing an instance of 'vk::IncompatibleDriverError'
        what():  vk::createInstance: ErrorIncompatibleDriver
  miss:
    - 'ggml_vulkan: Found 1 Vulkan devices:'
