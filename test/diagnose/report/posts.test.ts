import { describe, expect, test } from "vitest";
import { createSettings } from "../../../src/config/settings.js";
import { diagnose } from "../../../src/diagnose/diagnose.js";
import { MAX_ATTACHED, withinLimit } from "../../../src/diagnose/report/limit.js";
import { findLogLinks } from "../../../src/diagnose/report/log-links.js";
import { decodeText } from "../../../src/input/decode.js";
import { triage } from "../../../src/result/triage.js";

const settings = createSettings({ repo: "example/tiles" });
const attached = (text) =>
  diagnose({ title: "It stops", body: "", files: [{ name: "out.log", text }] }, settings.catalog, settings.project);

describe("a file that is not UTF-8 or UTF-16", () => {
  // "System cannot find the path", in GBK
  const gbk = decodeText(Buffer.from("cfb5cdb3d5d2b2bbb5bdd6b8b6a8b5c4c2b7beb6a1a3", "hex"));

  test("is said to be, attached or given to the CLI", () => {
    const reason = "line 2 could not be decoded, as it is not valid UTF-8 or UTF-16";
    expect(attached(`start\n${gbk}`).unread).toEqual([{ source: "out.log", reason }]);
    expect(triage({ title: "", body: `start\n${gbk}` }, settings).unread).toEqual([{ source: "body", reason }]);
  });

  test("but a stray byte beside a readable failure is not", () => {
    expect(attached("caf\ufffd\nKeyError: 'rows'")).toMatchObject({ unread: [], findings: [{}] });
  });
});

test("the files of an issue share one limit, and what is past it is named", () => {
  const text = `${"x".repeat(1023)}\n`.repeat((0.75 * MAX_ATTACHED) / 1024);
  const file = (name) => ({ name, text });
  const replies = [{ source: "comment 1", body: "again", files: [file("b.log"), file("c.log")] }];
  const report = withinLimit({ title: "", body: "", files: [file("a.log")], replies });
  const lengths = [...report.files, ...report.replies[0].files].map((each) => each.text.length / MAX_ATTACHED);
  expect(lengths).toEqual([0.75, expect.closeTo(0.25, 3), 0]);
  expect(report.unread).toEqual([
    { source: "b.log", reason: "its middle is past the limit of 64 Mi characters for an issue's files" },
    { source: "c.log", reason: "it is past the limit of 64 Mi characters for an issue's files" },
  ]);
});

test.each(["out.md", "out.json", "app.debug"])("%s is taken for a log", (name) => {
  expect(findLogLinks(`https://github.com/user-attachments/files/1/${name}`)).toMatchObject([{ name }]);
});
