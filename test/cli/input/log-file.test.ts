import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { MAX_LOG_BYTES, readLogFile } from "../../../src/cli/input/log-file.js";
import { readLog } from "../../../src/log/read.js";

test("of a log past the limit, the end is read too, with its true line number", async () => {
  const count = (1.5 * MAX_LOG_BYTES) / 1024;
  const chunks = ["first\n", `${" ".repeat(1023)}\n`.repeat(count), "last\n"].map((part) => Buffer.from(part));
  const { text, unread } = await readLogFile("-", () => Readable.from(chunks));
  expect(unread).toBe("only its first 24 MiB and its last 8 MiB were read");
  expect(readLog(text)).toMatchObject({ lines: [{ number: 1 }, { text: "last", number: count + 2 }], unread: null });
});
