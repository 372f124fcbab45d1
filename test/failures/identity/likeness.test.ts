import { expect, it } from "vitest";
import { likenessOf } from "../../../src/failures/identity/likeness.js";
import { isSameFailure } from "../../../src/failures/identity/similarity.js";

const raisedIn = (...names) => ({ frames: names.map((name) => ({ file: "/opt/stage.py", line: 7, function: name })) });
const likeness = (text, changes = {}) => likenessOf({ rootCause: { text }, frames: [], standing: "cause", ...changes });
const explainedBy = (id, specificity, subject = null) => ({ explanation: { id, specificity, subject } });

it.each([
  ["/tmp/a/main.c:5:10: fatal error: fuel.h: No such file", "lib/tank.h:12:1: fatal error: fuel.h: No such file"],
  ["pump.cc:31: Check failed: valve is open twice", "tank.cc:7: Check failed: valve is open twice"],
  ["ValueError: stage two has no fuel", "ValueError: stage two has no fuel left"],
  ["ValueError: unknown fairing layout", "ValueError: unknown fairing layout given"],
  ["ValueError: stage two has no fuel", "Exception: Launch failed: RuntimeError: stage two has no fuel"],
  ["ValueError: stage two has no fuel", "[pid=31] rocket.errors.StageError: stage two has no fuel. Try --fill."],
  ["TypeError: Stage.pre_ignite() takes no 'fuel'", "TypeError: pre_ignite() takes no 'fuel'"],
  ["Norm failed with error code no image fits this device", "GPU error (/src/a.h:16): no image fits this device"],
  ["handshake with pad-a.local:8000 gave a bad magic", "handshake with 10.0.0.7:9000 gave a bad magic"],
  ["lease was revoked on host gpu-a by the master", "lease was revoked on host worker3 by the master"],
  ["no manifest at https://a.example/v1/x for the stage", "no manifest at https://b.example:80/y for the stage"],
  ["tank has sprung a leak id='a1' left=12", "tank has sprung a leak id='zz' left=7, spare=1"],
  ["OSError: /models/one holds no flight plan", "OSError: acme/two holds no flight plan"],
  ["name 'fuel' is not defined. Did you mean: 'fill'?", "name 'fuel' is not defined. Did you mean: 'full'?"],
  [
    "Engine Vega is not supported. Use one of: aa, bb, cc, dd, ee",
    "Engine Vega is not supported. Use one of: aa, ab, bb, cc, dd",
  ],
  ["Failed to allocate memory for stage_fuel_buffer", "Failed to allocate 12 GiB memory for stage_fuel_buffer"],
  ["ValueError: 第二级火箭没有足够的燃料", "RuntimeError: 第二级火箭没有足够的燃料了吗"],
])("takes %j and %j for one failure", (one, other) => {
  expect(isSameFailure(likeness(one), likeness(other))).toBe(true);
  expect(isSameFailure(likeness(other), likeness(one))).toBe(true);
});

it.each([
  ["ModuleNotFoundError: No module named 'fuel'", "ModuleNotFoundError: No module named 'tank'"],
  ["ModuleNotFoundError: No module named 'fuel'", "ModuleNotFoundError: No module named 'fuel.pump'"],
  ["[Errno 2] No such file or directory: '/bin/fuel'", "[Errno 2] No such file or directory: '/bin/tank'"],
  ["'Stage' object has no attribute 'name'", "'Stage' object has no attribute 'function'"],
  ["the pump stopped with error 12", "the pump stopped with error 13"],
  ["The stage could not be started. Its tank is empty.", "The stage could not be started. Its valve is stuck."],
  [
    "ValueError: no loader is registered for model_type=qwen3_moe",
    "ValueError: no loader is registered for model_type=whisper",
  ],
  ["The stage could not be started. Got model_type=bert", "The stage could not be started. Got model_type=whisper"],
  ["libfuel.so.11: cannot open shared object file", "libfuel.so.12: cannot open shared object file"],
  ["dyld: Library not loaded: @rpath/libfuel.dylib", "dyld: Library not loaded: @rpath/libtank.dylib"],
  ["E: Unable to locate package rocket", "E: Unable to locate package rocket-engine"],
  ["error: ‘$’ was not declared in this scope", "error: ‘fuel’ was not declared in this scope"],
  ["the launch plan is invalid", "the launch plan is invalid because booster seven outweighs its gimbal mount"],
])("tells %j from %j", (one, other) => {
  const [a, b] = [likeness(one, raisedIn("ignite")), likeness(other, raisedIn("ignite"))];
  expect([isSameFailure(a, a), isSameFailure(b, b), isSameFailure(a, b)]).toEqual([true, true, false]);
});

it("finds an error among the words of a reporter who quotes it", () => {
  const sentence = 'whenever I switch boosters during countdown it says "stage two has no fuel"';
  const logged = likeness("ValueError: stage two has no fuel");
  expect(isSameFailure(likeness(sentence, { standing: "quoted" }), logged)).toBe(true);
  expect(isSameFailure(likeness(sentence), logged)).toBe(false);
});

it.each([
  "IndexError: list index out of range",
  "TypeError: list indices must be integers or slices, not str",
  "RuntimeError: shape mismatch: one tensor cannot be broadcast to the other",
  "Fatal Python error: Segmentation fault",
  "FileNotFoundError: [Errno 2] No such file or directory",
  "RuntimeError: Kernel not found",
  "RuntimeError: CUDA error: invalid configuration argument",
])("knows %j only by where it was raised", (text) => {
  const ignite = likeness(text, raisedIn("ignite"));
  expect(likeness(text)).toBeNull();
  expect(isSameFailure(ignite, likeness(text, raisedIn("main", "ignite", "__call__")))).toBe(true);
  expect(isSameFailure(ignite, likeness(text, raisedIn("separate")))).toBe(false);
});

it("places a panic that names no function by its line", () => {
  const at = (line) =>
    likeness("called `Option::unwrap()` on a `None` value", { frames: [{ file: "src/a.rs", line, function: null }] });
  expect([isSameFailure(at(4), at(4)), isSameFailure(at(4), at(90))]).toEqual([true, false]);
});

it.each([
  "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2 GiB",
  "RuntimeError: CUDA error: an illegal memory access was encountered",
  "Failed to set up the descriptor. an illegal memory access was encountered",
  "TimeoutError: the request to the pad timed out",
  "No solution found when resolving dependencies:",
  "RuntimeError: the inner error is reported as above",
  "Exit code: -9",
  "Error: failed",
])("never links %j", (text) => {
  expect(likeness(text, raisedIn("ignite"))).toBeNull();
});

it("links a time-out only when one specific signature explains both", () => {
  const timeout = (...signature) => likeness("RuntimeError: the pad link timed out", explainedBy(...signature));
  expect(timeout("net/slow", "general")).toBeNull();
  expect(isSameFailure(timeout("pad/cable", "specific"), timeout("pad/cable", "specific"))).toBe(true);
  expect(isSameFailure(timeout("pad/cable", "specific"), timeout("pad/radio", "specific"))).toBe(false);
});

it("tells equal lines apart by what their signature found to be at fault", () => {
  const missing = (subject) => likeness("a required engine part is missing", explainedBy("a/b", "general", subject));
  expect([null, "pump", "tank"].map((one) => isSameFailure(missing("pump"), missing(one)))).toEqual([
    true,
    true,
    false,
  ]);
});

it.each(["wrapper", "warning", "fragment"])("never links a %s, which shows no cause", (standing) => {
  expect(likeness("stage two has no fuel", { standing })).toBeNull();
});
