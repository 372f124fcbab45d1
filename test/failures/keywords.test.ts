import { expect, test } from "vitest";
import { FORMATS } from "../../src/failures/formats/all.js";
import { readLog } from "../../src/log/read.js";
import { logsIn } from "./logs.js";
import { SAMPLES } from "./samples.js";

const LOGS = [...SAMPLES, ...logsIn("blocks.txt"), ...logsIn("frames.txt")].map(({ log }) => log);

test.each(FORMATS.filter(({ keywords }) => keywords))(
  "every line that $name reads has one of its keywords",
  (format) => {
    const read = LOGS.flatMap((log) => {
      const { lines } = readLog(log);
      const stream = Object.assign([...lines], { claimed: new Uint8Array(lines.length) });
      return lines.filter((line, at) => format.read(stream, at, line)).map(({ text }) => text);
    });
    expect(read).not.toEqual([]);
    expect(read.filter((text) => !format.keywords.test(text))).toEqual([]);
  },
);
