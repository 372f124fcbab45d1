import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { adviceHash, parseGrades, readGrades, recordsOf } from "../../scripts/catalog/grades.js";
import { builtinCatalog } from "../../src/catalog/builtin.js";
import { isFault } from "../../src/catalog/parts.js";
import { fault } from "../catalog/fixtures.js";

const signature = fault("a/one", "boom");
const graded = (fields) => ({
  id: "o/r#1",
  signature: "a/one",
  advice: adviceHash(signature),
  grade: "helps",
  ...fields,
});
const line = (fields) => JSON.stringify(graded(fields));

test.each(["title", "cause", "check", "fix"])("rewording the %s changes the hash", (field) => {
  expect(adviceHash(fault("a/one", "boom", { [field]: "other" }))).not.toBe(adviceHash(signature));
});

test("changing what a signature matches keeps its hash", () => {
  expect(adviceHash(fault("a/one", "bang", { proven: true, unless: { text: "x" } }))).toBe(adviceHash(signature));
});

test("a record counts only the grades of the present wording", () => {
  const grades = [
    graded(),
    graded({ grade: "noise" }),
    graded({ advice: "00000000" }),
    graded({ signature: "a/gone" }),
  ];
  expect(recordsOf([signature], grades)).toEqual({
    "a/one": { solves: 0, helps: 1, noise: 1, misleads: 0, unknown: 0 },
  });
});

test("blank lines and Windows line ends are read", () => {
  expect(parseGrades(`${line()}\r\n\r\n${line({ id: "o/r#2" })}\r\n`)).toEqual([graded(), graded({ id: "o/r#2" })]);
});

test.each([
  ["{", "JSON"],
  [line({ grade: "fine" }), "grade"],
  [line({ id: "12" }), "OWNER/NAME#12"],
  [line({ advice: "abc" }), "advice"],
  [line({ grade: "noise" }), "has a grade already"],
])("the line %s is refused", (bad, reason) => {
  expect(() => parseGrades(`${line()}\n${bad}`)).toThrow(new RegExp(`grades.jsonl:2: .*${reason}`, "s"));
});

test("the build, the grades file and the printed hashes agree", () => {
  const { signatures, records } = builtinCatalog();
  expect(records).toEqual(recordsOf(signatures, readGrades()));
  const printed = execFileSync(process.execPath, ["--import", "tsx", "scripts/catalog/hashes.ts", "signatures"]);
  const hashes = signatures.filter(isFault).map((one) => [one.id, adviceHash(one)]);
  expect(JSON.parse(printed)).toEqual(Object.fromEntries(hashes));
});
