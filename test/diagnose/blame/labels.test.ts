// A label is a claim. These reports are near the edge of one, and are judged by the built-in catalogue and weights.
import { expect, it } from "vitest";
import { createSettings, triage } from "../../../src/index.js";
import { fenced, installed, traceback } from "../fixtures.js";

const judged = (body, repo = "acme/rocket") => triage({ title: "It fails", body }, createSettings({ repo }));
const panic = (message) =>
  fenced(
    `panic: ${message}`,
    "",
    "goroutine 1 [running]:",
    "github.com/acme/rocket/store.Open()",
    "\t/src/open.go:17 +0x187",
  );
const NO_HEADER = "ext.c:1:10: fatal error: Python.h: No such file or directory";
const UNDEFINED = "TypeError: Cannot read properties of undefined (reading 'x')";

it.each([
  ["project", fenced("error: INTERNAL ERROR: the second pass gave different code")],
  ["project", fenced("Error: slot table is out of sync", "This is a bug in rocket.")],
  ["unknown", fenced("Error: a route is registered twice. This is a bug in your application.")],
  [
    "unknown",
    fenced("error: internal compiler error: no type", "note: report it: https://github.com/rust-lang/rust/issues"),
  ],
  ["project", panic("assignment to entry in nil map")],
  ["unknown", panic("listen udp :53: no buffer space available")],
  ["unknown", traceback("TypeError: zip() takes no keyword arguments", installed("rocket"))],
  ["project", traceback("KeyError: 'stage'", "/home/me/train.py", installed("rocket"))],
  ["unknown", traceback("KeyError: 'stage'", installed("rocket"), "/home/me/train.py")],
  ["unknown", traceback("KeyError: 'stage'", installed("rocket"), installed("rocket_sparkles"))],
  ["unknown", traceback("KeyError: 'DATABASE_URL'", installed("rocket"))],
  ["none", `It crashes when I run this:\n${fenced("rocket train now")}`],
  ["project", fenced(UNDEFINED, "    at move (/app/node_modules/@acme/rocket/index.js:12:9)")],
  ["project", fenced(UNDEFINED, "  at move(./node_modules/rocket/index.js:12:9)")],
])("the verdict is %s for %j", (verdict, body) => {
  expect(judged(body).verdict).toBe(verdict);
});

it("does not send a reporter to the project's own packaging", () => {
  expect(judged(traceback("KeyError: 'stage'", installed("cv2")), "opencv/opencv").verdict).toBe("unknown");
});

it.each([
  ["/usr/include/python3.10/Python.h", false],
  ["ls: cannot access '/usr/include/python3.10/Python.h'", true],
])("after a look-up that prints %j, advice is given: %s", (output, isAdvised) => {
  const { comment } = judged(fenced("$ ls /usr/include/python3.10/Python.h", output, "$ make", NO_HEADER));
  expect(/(?:Likely|Possible) cause/.test(comment ?? "")).toBe(isAdvised);
});

it("cuts the reporter's sentence from an error that has a format of its own", () => {
  const error = "RuntimeError: CUDA error: no kernel image is available for execution on the device";
  expect(judged(`실행하면 ${error} 오류가 납니다`).findings[0].rootCause.text).toBe(error);
});

it("keeps a compiler's translated message whole", () => {
  const error = "C:\\src\\tile.c(38,21): error C2440: “初始化”: 无法从“int”转换为“const __m64”";
  expect(judged(error).findings[0].rootCause.text).toBe(error);
});

it("does not blame an error that the build got past before another failure", () => {
  const after = (...lines) => judged(fenced("sh: 1: nvcc: not found", "[100%] Built target rocket", ...lines));
  expect(after("Segmentation fault (core dumped)")).toMatchObject({ verdict: "unknown", comment: null });
  expect(after("make: *** [Makefile:91: all] Error 2").verdict).toBe("environment");
});

it("does not call a disk full that the reporter shows to have room", () => {
  const withFree = (free, used) =>
    judged(fenced("$ df -h .", `/dev/sda1 900G 100G ${free} ${used} /`, "OSError: [Errno 28] No space left on device"));
  expect([withFree("800G", "12%").comment, withFree("0", "100%").comment]).toEqual([
    null,
    expect.stringContaining("full"),
  ]);
});
