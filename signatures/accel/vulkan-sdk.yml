version: 1
id: accel/vulkan-sdk
kind: environment
title: the Vulkan SDK is missing or too old
confidence: likely
proven:
  - text: 'glslc:? (?:command )?not found|GLSLC_EXECUTABLE-NOTFOUND|^Could NOT find Vulkan|vulkan/vulkan\w*\.h'
patterns:
  - 'glslc:? (?:command )?not found'
  - 'Vulkan_GLSLC_EXECUTABLE-NOTFOUND(?:: |. is not recognized)'
  - 'Could NOT find Vulkan'
  - 'vulkan/vulkan\w*\.h(?:pp)?''?:? (?:No such file|file not found)'
  - 'error: .*(?:is not a member of|in namespace) .vk[’'']'
  - 'error: could not convert .* to .vk::'
  - 'spirv/unified1/spirv\.h(?:pp)?''?:? (?:No such file|file not found)|glslc.{0,60}invalid value ''vulkan1'
cause: The Vulkan back end needs recent headers and the `glslc` shader compiler at build time. The versions in long-term distributions are often too old.
check: glslc --version; pkg-config --modversion vulkan
fix:
  - when:
      facts: { os: 'windows|macos' }
    text: Install the current Vulkan SDK from LunarG, and make sure that `VULKAN_SDK` points at it. Then configure again in an empty build directory.
  - Install the current Vulkan SDK and source its `setup-env.sh`, or install your distribution's Vulkan headers and `glslc` (`sudo apt install libvulkan-dev glslc spirv-headers`). Then configure again in an empty build directory.
projectBugIf: your SDK meets the version that we document
examples:
  match:
    - 'sh: 1: Vulkan_GLSLC_EXECUTABLE-NOTFOUND: not found'
    - 'src/backend.cpp:40:9: error: ''PhysicalDeviceVulkan13Features'' is not a member of ''vk'''
    - log: 'C:\src\backend.cpp(3): fatal error: vulkan/vulkan.h: No such file or directory'
      avoids: 'libvulkan-dev'
  miss:
    - '-- Found Vulkan: /usr/lib/libvulkan.so (found version "1.3.275") found components: glslc'
