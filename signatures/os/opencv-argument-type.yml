version: 1
id: os/opencv-argument-type
kind: usage
title: an OpenCV function was given the wrong type of image or argument
confidence: possible
patterns:
  - '\(-5:Bad argument\) in function ''\w+''|Overload resolution failed:|Expected (?:Ptr<cv::UMat>|cv::UMat) for argument'
  - 'Invalid number of channels in input image|Unsupported depth of input image|\(-209:Sizes of input arguments do not match\)|\(-210:Unsupported format or combination of formats\)|could not find a writer for the specified extension'
  - 'Assertion failed\)? \(?(?:\(?scn == \d|_?(?:src|img|image)\.(?:type|depth)\(\) == CV_|npoints >= 0|0 <= roi\.x)'
cause: OpenCV checks the size, channel count and element type of each argument, and converts nothing. Points must be integers, and many functions take only 8-bit images.
fix: Print the shape and type of each argument and compare them with the function's documentation. Convert with `astype`, `convertTo` or `cvtColor`.
projectBugIf: the documentation allows these types
examples:
  match:
    - 'cv2.error: OpenCV(4.10.0) :-1: error: (-5:Bad argument) in function ''rectangle'''
  miss:
    - 'System.InvalidCastException: Overload resolution failed because no Public ''Run'' can be called with these arguments'
    - 'cv2.error: OpenCV(4.10.0) alloc.cpp:73: error: (-4:Insufficient memory) Failed to allocate 100 bytes'
