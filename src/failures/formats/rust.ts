import { type Format, following } from "../format.js";
import { frameAt } from "../frames/frame.js";
import { readStack } from "../frames/stack.js";

// "thread 'main' panicked at src/main.rs:2:5:", and before 1.73 "thread 'main' panicked at 'x', src/main.rs:2:5"
const PANIC =
  /(?:thread|task) '[^']{0,100}'(?: \(\d{1,9}\))? (?:panicked|failed) at (?:(\S{1,400}):(\d{1,7}):\d{1,4}:$)?/;
// error[E0425]: cannot find value `x` in this scope
const COMPILE_ERROR = /^error(?:\[(E\d{4})\])?: /;
// --> src/main.rs:2:5
const PLACE = /^--> (\S{1,400}\.rs):(\d{1,7})/;

export const rust: Format = {
  name: "rust",
  keywords: /anic|ail|rror/,
  read(lines, at, first) {
    const panic = PANIC.exec(first.text);
    if (panic) {
      const root = (panic[1] && following(lines, at, 1)[0]) || first;
      const stack = readStack(lines, at, 5);
      const frames = stack.frames.length === 0 && panic[1] ? [frameAt(panic[1], panic[2], undefined)] : stack.frames;
      const message = root === first ? first.text.slice(panic.index + panic[0].length) : root.text;
      const exception = { type: "panic", message };
      const whole = stack.frames.length > 0;
      return { root, first, grade: "cause", exception, frames, whole, claimed: [first, ...stack.claimed] };
    }
    const error = COMPILE_ERROR.exec(first.text);
    const place = error && PLACE.exec(lines[at + 1]?.text ?? "");
    if (!place && !error?.[1]) return null;
    return { root: first, grade: "cause", frames: place ? [frameAt(place[1], place[2], undefined)] : [] };
  },
};
