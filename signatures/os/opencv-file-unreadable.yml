version: 1
id: os/opencv-file-unreadable
kind: usage
title: OpenCV cannot read the model or data file
confidence: possible
patterns:
  - 'Can.t read ONNX file|FAILED: (?:fs\.is_open\(\)|ReadProtoFrom(?:Binary|Text)File)|Failed to (?:open|parse) NetParameter file'
  - '!empty\(\) in function ''(?:cv::CascadeClassifier::)?detectMultiScale|Input file is (?:invalid|empty) in function|Can.t open file: ''[^'']+'' in read mode'
supportedBy:
  - when: &unopened
      text: 'fs\.is_open|detectMultiScale|in read mode'
    reason: the file could not even be opened, which points at its path
proven:
  - *unopened
cause: The path is wrong for the folder that the program runs in, or the file is not in the format that this function reads. A saved web page or LFS pointer is a common case.
fix: Pass an absolute path, and compare the file's size with its source. Use the `readNetFrom...` function that fits the format.
projectBugIf: another tool loads the same file from the same path
examples:
  match:
    - 'cv2.error: OpenCV(4.6.0) onnx_importer.cpp:255: error: (-5:Bad argument) Can''t read ONNX file: net.onnx in function ''ONNXImporter'''
    - log: 'cv2.error: OpenCV(4.8.0) cascadedetect.cpp:1689: error: (-215:Assertion failed) !empty() in function ''detectMultiScale'''
      says: the file could not even be opened
  miss:
    - 'cv2.error: OpenCV(4.6.0) onnx_importer.cpp:1021: error: (-2:Unspecified error) in function ''handleNode'''
