version: 1
id: os/opencv-feature-not-built
kind: environment
title: this OpenCV build leaves out the feature
confidence: likely
closable: true
patterns:
  - '\(-216:No CUDA support\)|The library is compiled without (?:CUDA|OpenGL) support|This algorithm is patented and is excluded in this configuration|OpenEXR codec is disabled|Build OpenCV with Inference Engine'
  - 'Rebuild the library with Windows, GTK\+ 2\.x or Cocoa support'
keepOpenIf:
  - text: 'OpenEXR|Inference Engine|Rebuild the library'
proven:
  - not:
      - text: 'Inference Engine'
cause:
  - when: &headless
      text: 'Rebuild the library'
    text: This OpenCV cannot open windows. Another package has usually installed `opencv-python-headless` over the full one.
  - CUDA, non-free algorithms and some codecs are chosen when OpenCV is built. The usual Python wheels and distribution packages go without them.
check: python -c "import cv2; print(cv2.getBuildInformation())"
fix:
  - when: *headless
    text: Uninstall both `opencv-python-headless` and `opencv-python`, then install `opencv-python` again. Without a screen, write the image to a file.
  - when:
      text: 'OpenEXR'
    text: >-
      Set `OPENCV_IO_ENABLE_OPENEXR=1` before OpenCV is loaded, and only read files that you trust.
  - Build OpenCV with the option that the message names, and uninstall other copies so that your build is the one loaded.
projectBugIf: the build information lists the feature as enabled
source: opencv/opencv, modules/core/include/opencv2/core/private.cuda.hpp
examples:
  match:
    - 'cv2.error: OpenCV(4.8.0) private.cuda.hpp:106: error: (-216:No CUDA support) The library is compiled without CUDA support'
    - 'cv2.error: OpenCV(4.8.0) grfmt_exr.cpp:103: error: (-213:The function/feature is not implemented) imgcodecs: OpenEXR codec is disabled.'
    - log: 'cv2.error: OpenCV(4.9.0) window.cpp:1272: error: (-2:Unspecified error) The function is not implemented. Rebuild the library with Windows, GTK+ 2.x or Cocoa support.'
      says: 'opencv-python-headless'
  miss:
    - 'NVIDIA CUDA: YES (ver 12.2, CUFFT CUBLAS)'
