version: 1
id: os/opencv-empty-image
kind: usage
title: OpenCV was given an empty image
confidence: likely
patterns:
  - 'Assertion failed\)? \(?(?:!_?(?:src|img|image|ssize)\.empty\(\)|size\.width>0 && size\.height>0|!buf\.empty\(\))'
  - 'Assertion failed\)? \(?(?:ssize\.(?:area\(\)|width) > 0|!_?(?:image|frame|mat|src1|src0)\.empty\(\))'
# These mostly follow the reading of an image. Other functions also get empty crops that the program made.
proven:
  - text: '!_src\.empty\(\) in function ''(?:cv::)?cvtColor|size\.width>0'
cause: >-
  `imread` and `VideoCapture` do not raise an error when they cannot read their input. They return an empty image,
  and the next call fails.
fix: >-
  Check the result right after reading, then the path (relative paths start from the working folder) or the camera's
  index.
projectBugIf: the file exists, opens in other programs and is of a format that we support
source: https://github.com/opencv/opencv/issues/20522
examples:
  match:
    - "cv2.error: OpenCV(4.9.0) color.cpp:196: error: (-215:Assertion failed) !_src.empty() in function 'cvtColor'"
    - 'OpenCV Error: Assertion failed (ssize.area() > 0) in resize'
  miss:
    - "error: (-215:Assertion failed) count >= 0 in function 'convexHull'"
