import { expect, it } from "vitest";
import { likenessOf } from "../../../src/failures/identity/likeness.js";

const key = (text, raiser = null, standing = "cause") =>
  likenessOf({
    rootCause: { line: 1, text },
    frames: raiser ? [{ file: "/opt/rocket/stage.py", line: 7, function: raiser }] : [],
    standing,
  });

it.each([
  ["/tmp/a/main.c:5:10: fatal error: fuel.h: No such file", "lib/tank.h:12:1: fatal error: fuel.h: No such file"],
  ["pump.cc:31: Check failed: valve is open twice", "tank.cc:7: Check failed: valve is open twice"],
  ["ValueError: stage two has no fuel", "Exception: Launch failed: RuntimeError: stage two has no fuel"],
  ["ValueError: stage two has no fuel", "[pid=31] rocket.errors.StageError: stage two has no fuel. Try --fill."],
  ["Norm failed with error code no image fits this device", "GPU error (/src/a.h:16): no image fits this device"],
  ["handshake with pad-a.local:8000 gave a bad magic", "handshake with 10.0.0.7:9000 gave a bad magic"],
  ["lease was revoked on host gpu-a by the master", "lease was revoked on host worker3 by the master"],
  ["no manifest at https://a.example/v1/x for the stage", "no manifest at https://b.example:80/y for the stage"],
  ["tank has sprung a leak id='a1' left=12", "tank has sprung a leak id='zz' left=7, spare=1"],
  ["OSError: /models/one holds no flight plan", "OSError: acme/two holds no flight plan"],
])("takes %j for %j", (one, other) => {
  expect(key(one)).not.toBeNull();
  expect(key(one)).toBe(key(other));
});

it.each([
  ["ModuleNotFoundError: No module named 'fuel'", "ModuleNotFoundError: No module named 'tank'"],
  ["[Errno 2] No such file or directory: '/bin/fuel'", "[Errno 2] No such file or directory: '/bin/tank'"],
  ["'Stage' object has no attribute 'fuel'", "'Stage' object has no attribute 'tank'"],
  ["the pump stopped with error 12", "the pump stopped with error 13"],
])("tells %j from %j", (one, other) => {
  expect(key(one)).not.toBe(key(other));
});

it.each([
  "IndexError: list index out of range",
  "TypeError: list indices must be integers or slices, not str",
  "RuntimeError: shape mismatch: one tensor cannot be broadcast to the other",
  "Fatal Python error: Segmentation fault",
])("knows %j only by where it was raised", (text) => {
  expect(key(text)).toBeNull();
  expect(key(text, "ignite")).not.toBeNull();
  expect(key(text, "ignite")).not.toBe(key(text, "separate"));
});

it.each([
  "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2 GiB",
  "RuntimeError: CUDA error: an illegal memory access was encountered",
  "Failed to set up the descriptor. an illegal memory access was encountered",
  "TimeoutError: the request to the pad timed out",
  "No solution found when resolving dependencies:",
  "RuntimeError: the inner error is reported as above",
])("gives %j no key", (text) => {
  expect(key(text, "ignite")).toBeNull();
});

it("looks past a frame that only passes the call on", () => {
  const raisedBy = (name) => {
    const frames = [name, "__call__"].map((one) => ({ file: "ops.py", line: 1, function: one }));
    return likenessOf({ rootCause: { line: 1, text: "RuntimeError: invalid argument" }, frames, standing: "cause" });
  };
  expect(raisedBy("ignite")).not.toBe(raisedBy("separate"));
});

it("gives a key only to a line that shows a cause", () => {
  expect(key("stage two has no fuel", null, "quoted")).toBe(key("stage two has no fuel"));
  for (const standing of ["wrapper", "warning", "fragment"])
    expect(key("stage two has no fuel", null, standing)).toBeNull();
});
