version: 1
id: toolchain/opencv-contrib-missing
kind: environment
title: this part of OpenCV needs the `opencv_contrib` modules
confidence: likely
closable: true
proven: true
patterns:
  - 'OpenCV requires enabled ''cudev'' module'
  - 'module ''cv2(?:\.cv2)?'' has no attribute ''(?:xfeatures2d|ximgproc|xphoto|face|bgsegm|optflow|saliency|img_hash|dnn_superres|legacy)'''
keepOpenIf:
  - text: 'has no attribute'
cause: The CUDA modules and many extra algorithms live in a second repository, and ship in a different Python package.
fix:
  - when:
      text: 'cudev'
    text: >-
      Check out `opencv_contrib` at the same version and pass its `modules` folder as `OPENCV_EXTRA_MODULES_PATH`.
      If you set `BUILD_LIST`, add `cudev` to it.
  - Uninstall every `opencv-*` package, since they overwrite each other, then install `opencv-contrib-python` alone.
projectBugIf: our own requirements install an OpenCV without those modules
source: https://github.com/opencv/opencv/issues/16173
examples:
  match:
    - log: "CMake Error: CUDA: OpenCV requires enabled 'cudev' module from 'opencv_contrib'"
      says: OPENCV_EXTRA_MODULES_PATH
    - log: "AttributeError: module 'cv2' has no attribute 'ximgproc'"
      says: opencv-contrib-python
  miss:
    - "AttributeError: module 'cv2' has no attribute 'imread'"
