version: 1
id: python/protobuf-mismatch
kind: environment
title: the `protobuf` package does not match the generated code
confidence: likely
proven:
  - { text: 'created directly|cannot import name' }
patterns:
  - 'Descriptors cannot (?:not )?be created directly'
  - 'Detected (?:mismatched|incompatible) Protobuf Gencode/Runtime'
  - 'cannot import name ''(?:builder|runtime_version)'' from ''google\.protobuf'
  - '''MessageFactory'' object has no attribute ''GetPrototype'''
cause: A package contains `_pb2.py` files generated for another major version of `protobuf`.
check: python -m pip check
confirmedBy: 'has requirement protobuf.* but you have protobuf \d'
fix:
  - when: { text: 'created directly' }
    text: Run `pip install "protobuf<3.21"`, or upgrade the package that owns the `_pb2.py` file in the trace.
  - when: { text: 'cannot import name|Gencode/Runtime' }
    text: Run `python -m pip install --upgrade protobuf`. It must be at least as new as the generated code.
  - Install the `protobuf` version required by the package that owns the `_pb2.py` file in the trace.
projectBugIf: the generated file is ours and our requirements allow this protobuf
source: protobuf 7.35 for Python, google/protobuf/runtime_version.py
examples:
  match:
    - 'TypeError: Descriptors cannot be created directly.'
    - |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/sglang/srt/grpc/scheduler_pb2.py", line 40, in <module>
          run()
      google.protobuf.runtime_version.VersionError: Detected mismatched Protobuf Gencode/Runtime major versions
  miss:
    - protobuf==4.25.1
  confirm: tensorflow 2.9.0 has requirement protobuf<3.20,>=3.9.2, but you have protobuf 4.25.1.
