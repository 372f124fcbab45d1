version: 1
id: accel/opencl-no-device
kind: environment
title: OpenCL finds no platform or device
confidence: possible
patterns:
  - 'clGetPlatformIDs.{0,60}(?:-1001|failed|error)'
  - 'what\(\):\s+clGet(?:Platform|Device)IDs'
  - 'clGetDeviceIDs.{0,20}(?:\(-1\)|failed)'
  - 'CL_PLATFORM_NOT_FOUND_KHR|CL_DEVICE_NOT_FOUND'
  - 'ggml_opencl: (?:could not? find any OpenCL devices|no platform matching|plat\w+ IDs not available)'
  - '(?i)(?:failed to find any|could not find any|no) OpenCL (?:platforms?|devices?)(?: (?:found|available)|\.|$)|OpenCL platform is not available'
supportedBy:
  - when:
      text: 'ggml_opencl: .{0,80}(?:-1001|IDs not available)'
    reason: the loader found no vendor driver at all, and this program installs none
cause: The OpenCL loader is there, but no vendor driver offers it a device. The error is the same whether that driver is not registered or cannot use the GPU.
check:
  - when: { facts: { gpuVendor: 'amd' } }
    text: clinfo -l; ls /etc/OpenCL/vendors/*.icd; rocminfo | grep gfx; sudo dmesg | grep -i kfd
  - clinfo -l; ls /etc/OpenCL/vendors/*.icd
confirmedBy: 'cannot access ./etc/OpenCL/vendors'
refutedBy: '-- Device #\d+: '
fix:
  - when:
      facts: { os: windows }
    text: Install your GPU vendor's current driver, which holds the OpenCL runtime.
  - when: { facts: { gpuVendor: 'amd' } }
    text: 'If `rocminfo` lists the GPU, only the OpenCL part is at fault: reinstall `rocm-opencl-runtime`, and see that the `.icd` file names a library that exists. If it does not, the `kfd` lines of the kernel log say why, such as an unsupported card or a slot without PCIe atomics.'
  - Install the OpenCL runtime of your GPU's vendor. If you have it already, tell us your GPU and driver version.
projectBugIf: other OpenCL programs see the device in the same shell
examples:
  match:
    - 'ggml_opencl: clGetPlatformIDs(NPLAT, platform_ids, &n_platforms) error -1001 at ggml-opencl.cpp:900'
    - 'ERROR: clGetPlatformIDs(-1001)'
    - 'Error: Failed to find any OpenCL platforms.'
  miss:
    - 'CLBlast: OpenCL error: clEnqueueNDRangeKernel: -54'
  confirm: "ls: cannot access '/etc/OpenCL/vendors/*.icd': No such file or directory"
  refute: ' `-- Device #0: gfx1100'
