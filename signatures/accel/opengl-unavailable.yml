version: 1
id: accel/opengl-unavailable
kind: environment
title: there is no graphics driver with the OpenGL version that the program needs
confidence: likely
proven:
  - text: 'does not appear to support|Driver does not support OpenGL version'
patterns:
  - 'WGL: The driver does not appear to support OpenGL'
  - '(?:GLX|EGL|WGL): (?:Failed to create context: GLXBadFBConfig|No GLXFBConfigs returned|Driver does not support OpenGL version|OpenGL profile requested but)'
  - 'GLSL \d\.\d0 is not supported\. Supported versions are'
  - 'Couldn.t find matching GLX visual'
  - 'Failed to create OpenGL context for format'
supportedBy:
  - when:
      text: 'does not appear to support'
    reason: Windows has only its fallback driver here
doubtedBy:
  - when:
      facts: { os: macos }
    reason: on macOS the program has to ask for a core profile itself
cause: The system offers no such OpenGL context. That is usual in a virtual machine or remote session, without the vendor's driver, and on very old GPUs.
check: glxinfo -B
fix:
  - when:
      facts: { os: windows }
    text: Install your GPU vendor's driver. In a virtual machine, turn on 3D acceleration or use Mesa's software renderer.
  - Install your GPU's driver, or turn on 3D acceleration in the virtual machine. `LIBGL_ALWAYS_SOFTWARE=1` renders on the CPU instead.
projectBugIf: your driver offers the OpenGL version that we document
source: https://github.com/AlexandreRouma/SDRPlusPlus/issues/291
examples:
  match:
    - 'GLFW error 65542: WGL: The driver does not appear to support OpenGL'
    - '0:1(10): error: GLSL 3.30 is not supported. Supported versions are: 1.10, 1.20, and 1.00 ES'
    - 'Failed to create OpenGL context for format QSurfaceFormat(version 2.0)'
  miss:
    - '0:12(5): error: syntax error, unexpected IDENTIFIER'
