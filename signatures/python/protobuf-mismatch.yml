version: 1
id: python/protobuf-mismatch
kind: environment
title: the `protobuf` package does not match the generated code
confidence: likely
patterns:
  - 'Descriptors cannot (?:not )?be created directly'
  - 'Detected (?:mismatched|incompatible) Protobuf Gencode/Runtime'
  - 'cannot import name ''(?:builder|runtime_version)'' from ''google\.protobuf'
  - '''MessageFactory'' object has no attribute ''GetPrototype'''
doubtedBy:
  - when:
      frames: '[/\\](?:sglang|vllm)[/\\].*_pb2\.py'
    reason: the generated file is part of the server, which should require a `protobuf` that reads it
cause: A package contains `_pb2.py` files generated for another major version of `protobuf`.
check: python -m pip show protobuf; python -m pip check
fix:
  - when:
      text: 'created directly'
    text: Upgrade the package that owns the `_pb2.py` file in the trace, or run `pip install "protobuf<3.21"`.
  - Install the `protobuf` version required by the package that owns the `_pb2.py` file in the trace.
projectBugIf: the generated file is ours and our requirements allow this protobuf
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
