import { expect, test } from "vitest";
import { createSettings, triage } from "../../../src/index.js";
import { failuresIn, traceback } from "../samples.js";

const first = (log) => failuresIn(log)[0];

const isDistinctive = (body) => triage({ body }, createSettings()).findings[0].distinctive;

const nilPointerIn = (name) => `panic: runtime error: invalid memory address or nil pointer dereference
panic({0x1, 0x2})
\t/usr/local/go/src/runtime/panic.go:770 +0x132
example.com/tiles.${name}(0x0)
\t/src/tiles/grid.go:21 +0x1d`;

test.each([
  [
    "install paths",
    "ImportError: /home/a/venv/lib/python3.10/site-packages/grid/_C.so: undefined symbol: grid_place",
    "ImportError: /opt/conda/lib/python3.12/site-packages/grid/_C.so: undefined symbol: grid_place",
  ],
  ["sizes", "RuntimeError: the arena needs 3.96 GiB more", "RuntimeError: the arena needs 512 MiB more"],
  ["addresses and process ids", "RuntimeError: pid 41 lost tile 0x7f00aa", "RuntimeError: pid 90210 lost tile 0x55d1"],
  ["line numbers", "/a/src/ggml.c:88: GGML_ASSERT(rows > 0) failed", "C:\\b\\ggml.c:104: GGML_ASSERT(rows > 0) failed"],
  [
    "eaten underscores",
    "TypeError: Grid.__init__() got no argument 'rows'",
    "TypeError: Grid.init() got no argument 'rows'",
  ],
])("%s do not change it", (_, a, b) => {
  expect(first(a).fingerprint).toBe(first(b).fingerprint);
});

test.each([
  ["ModuleNotFoundError: No module named 'grid'", "ModuleNotFoundError: No module named 'tiles'"],
  ["NCCL WARN NET/IB : Got completion with error 12", "NCCL WARN NET/IB : Got completion with error 4"],
  [nilPointerIn("place"), nilPointerIn("cut")],
  ["ValueError: Qwen2Model is not supported", "ValueError: Qwen3Model is not supported"],
  [
    traceback("IndexError: list index out of range", "/a/grid.py", "place"),
    traceback("IndexError: list index out of range", "/a/tiles.py", "cut"),
  ],
])("different failures differ: %s", (a, b) => {
  expect(first(a).fingerprint).not.toBe(first(b).fingerprint);
});

test.each([
  "Segmentation fault (core dumped)",
  traceback("torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB"),
  traceback("TimeoutError: the request timed out after 30 seconds"),
  "IndexError: list index out of range",
  "Undefined symbols for architecture arm64:",
  "RecursionError: maximum recursion depth exceeded while calling a Python object",
])("a generic line links nothing: %s", (log) => {
  expect(isDistinctive(`~~~\n${log}\n~~~`)).toBe(false);
});

test.each([
  'It stops with "ValueError: the paper feeder is jammed again".',
  traceback("IndexError: list index out of range"),
])("a finding that can link issues is distinctive: %s", (body) => {
  expect(isDistinctive(body)).toBe(true);
});
