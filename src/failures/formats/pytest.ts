import type { Line } from "../../log/line.js";
import type { Frame } from "../failure.js";
import { type Format, following } from "../format.js";
import { frameAt } from "../frames/frame.js";

// "E       AssertionError: assert 1 == 2", "E   assert 1 == 2"
const ERROR_LINE = /^E {1,60}(?:([\w.]{0,120}(?:Error|Exception|Failed|Exit))(?:: |$)|(?=assert ))/;
// "tests/test_a.py:12: in test_sum", "tests/test_a.py:12: AssertionError"
const LOCATION = /^(\S{1,400}\.py):(\d{1,8}):(?: in (\S{1,200})| \w{1,80})?$/;
// _______ test_sum _______
const TEST_HEADING = /^_{3,200} [^_ ]/;
const MAX_REPORT_LINES = 300;

export const pytest: Format = {
  name: "pytest",
  read(lines, at, line) {
    const match = ERROR_LINE.exec(line.text);
    if (!match) return null;
    const rest = following(lines, at, 60);
    const end = rest.findIndex(({ text }) => text !== "E" && !text.startsWith("E "));
    const claimed = end < 0 ? rest : rest.slice(0, end);
    const { frames, whole } = framesBefore(lines, at);
    const last = LOCATION.exec(rest[end]?.text ?? "");
    if (last) frames.push(frameAt(last[1], last[2], last[3]));
    const exception = { type: match[1] ?? "AssertionError", message: line.text.slice(match[0].length) };
    return {
      root: unmarked(line),
      grade: "cause",
      exception,
      frames,
      whole,
      claimed,
      message: claimed.map(unmarked),
    };
  },
};

function unmarked(line: Line): Line {
  return { ...line, text: line.text.slice(1).trim() || line.text };
}

function framesBefore(lines: readonly Line[], at: number): { frames: Frame[]; whole: boolean } {
  const frames: Frame[] = [];
  for (let before = at - 1; before >= Math.max(0, at - MAX_REPORT_LINES); before--) {
    const text = lines[before]?.text ?? "";
    if (TEST_HEADING.test(text)) return { frames: frames.reverse(), whole: true };
    if (text.startsWith("E ")) break;
    const location = LOCATION.exec(text);
    if (location) frames.push(frameAt(location[1], location[2], location[3]));
  }
  return { frames: frames.reverse(), whole: false };
}
