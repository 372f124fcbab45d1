import { expect, it } from "vitest";
import { readRemarks } from "../../src/related/resolution.js";

const ROLES = { m: "maintainer", r: "reporter", o: "other" };
const read = (lines, isClosed = true) =>
  readRemarks(
    lines.map((line, index) => ({
      role: ROLES[line[0]],
      body: line.slice(3),
      url: `https://github.com/acme/rocket/issues/1#issuecomment-${index}`,
      createdAt: null,
    })),
    { repo: "acme/rocket", isClosed },
  );

it.each([
  [0, ["m: Please set `FUEL=1` before you start.", "o: Same here", "m: Closing as inactive."]],
  [1, ["m: Could you share the log?", "m: This is fixed in #12."]],
  [0, ["m: Does `--eager` change anything?", "r: Thanks, that fixed it!"]],
  [1, ["o: Reinstall the driver.", "r: Thanks, that fixed it!"]],
  [0, ["r: Solved it: the tank was mounted read-only, so I mounted it again with write access."]],
  [2, ["m: Try `--eager`.", "r: It still fails.", "m: Ah, you need to rebuild the kernels."]],
  [undefined, ["m: Try `--eager`.", "r: It still fails."]],
  [undefined, ["o: Please upgrade, this is fixed in the latest version."]],
  [undefined, ["m: I will fix this soon.", "m: Please use English.", "m: > you need to upgrade\n\ncc @lead"]],
])("takes comment %s for the answer in %j", (index, lines) => {
  expect(read(lines).answer?.url.split("-").at(-1)).toBe(index?.toString());
});

it("links only to a comment's address", () => {
  const remark = { role: "maintainer", body: "Fixed in #2", url: "https://x.example/a)[b](c", createdAt: null };
  expect(readRemarks([remark], { repo: null, isClosed: true }).answer).toMatchObject({ by: "maintainer", url: null });
});

it.each([
  ["m: Duplicate of #7", true, 7],
  ["r: Sorry, dup of https://github.com/acme/rocket/issues/7", true, 7],
  ["m: Duplicate of https://github.com/other/thing/issues/7", true, null],
  ["m: This is not a duplicate of #7", true, null],
  ["o: Duplicate of #7", true, null],
  ["m: Duplicate of #7", false, null],
])("reads %j, closed %s, as a duplicate of %s", (line, isClosed, original) => {
  expect(read([line], isClosed).duplicateOf).toBe(original);
});
