import type { Format } from "../format.js";
import { frameAt } from "../frames/frame.js";
import { readStack } from "../frames/stack.js";

// "panic: runtime error: index out of range", "fatal error: concurrent map writes"
const PANIC = /^(panic|fatal error): |(Observed a panic)/;
// "./main.go:12:5: undefined: x", "grid_test.go:12: expected 3 rows"
const COMPILE_ERROR = /^(\S{1,400}\.go):(\d{1,7}):\d{1,4}: /;
const TEST_MESSAGE = /^(\S{1,400}_test\.go):(\d{1,7}): /;

export const go: Format = {
  name: "go",
  keywords: /\.go:|anic|rror/,
  read(lines, at, root) {
    const failedTest = [at - 1, at + 1].some((near) => lines[near]?.text.startsWith("--- FAIL"))
      ? TEST_MESSAGE.exec(root.text)
      : null;
    const compile = COMPILE_ERROR.exec(root.text) ?? failedTest;
    if (compile) return { root, grade: "cause", frames: [frameAt(compile[1], compile[2], undefined)] };
    const panic = PANIC.exec(root.text);
    if (!panic) return null;
    const { frames, claimed } = readStack(lines, at, 4);
    if (panic[1] === "fatal error" && frames.length === 0) return null;
    const exception = { type: panic[1] ?? "panic", message: root.text.slice(panic.index + panic[0].length) };
    return { root, grade: "cause", exception, frames, whole: frames.length > 0, claimed };
  },
};
