import { describe, expect, test } from "vitest";
import { logsIn } from "./logs.js";
import { failuresIn } from "./samples.js";

const fenced = (text) => `It stops at once.\n\`\`\`\n${text}\n\`\`\`\nAny idea?`;
const PASTINGS = {
  fenced,
  "with times": (text) => fenced(text.replace(/^/gm, "2026-03-01T10:00:00.1234567Z ")),
  "from a container": (text) => fenced(text.replace(/^/gm, "server-1  | ")),
  "with Windows line endings": (text) => fenced(text).replaceAll("\n", "\r\n"),
};

describe.each(["blocks.txt", "frames.txt", "records.txt"].flatMap(logsIn))("$name", ({ log, root, frame }) => {
  test.each(Object.keys(PASTINGS))("is one failure when pasted %s", (pasting) => {
    const failures = failuresIn(PASTINGS[pasting](log));
    expect(failures).toMatchObject([{ root: { text: root }, standing: "cause" }]);
    const { file, line } = failures[0].frames.at(-1) ?? {};
    if (frame) expect(line ? `${file}:${line}` : file).toBe(frame);
  });
});
