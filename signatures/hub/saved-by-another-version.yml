version: 1
id: hub/saved-by-another-version
kind: environment
title: the model file was saved by another version of the library that reads it
confidence: likely
proven:
  - { text: 'pickle protocol|IR version|engine plan|<module ''ultralytics' }
patterns:
  - 'ValueError: unsupported pickle protocol: \d'
  - 'node array from the pickle has an incompatible dtype'
  - 'Can.t get attribute ''\w+'' on <module ''(?P<library>sklearn|pandas|numpy|ultralytics|transformers|torch)\b'
  - 'Unsupported model IR version: \d+, max supported IR version'
  - 'The engine plan file is (?:not compatible with this version of TensorRT|generated on an incompatible device)'
cause:
  - when: { text: 'engine plan' }
    text: A TensorRT engine works only with the TensorRT version and GPU model that built it.
  - The file refers to parts of `{{library}}` that the installed version does not have.
  - The file is in a format that the installed version cannot read.
fix:
  - when: { text: 'engine plan' }
    text: Delete the engine file, and build it again on this machine.
  - when: { text: 'IR version' }
    text: Upgrade ONNX Runtime, or export the model again with an older `onnx`.
  - when: { text: 'pickle protocol' }
    text: Load it with Python 3.8 or later.
  - Install the version that saved the file, or save it again with yours.
projectBugIf: we ship that file, and our requirements allow your version
source: python/cpython, Lib/pickle.py
examples:
  match:
    - log: "AttributeError: Can't get attribute '_RemainderColsList' on <module 'sklearn.compose._column_transformer'>"
      says: '`sklearn`'
    - 'RuntimeError: Unsupported model IR version: 10, max supported IR version: 9'
  miss:
    - "AttributeError: Can't get attribute 'work' on <module '__main__' (built-in)>"
