import fc from "fast-check";
import { RE2JS } from "re2js";
import { expect, test } from "vitest";
import { generalise } from "../../src/authoring/generalise.js";

test.each([
  [
    "cannot lock '/home/ann/.cache/a.lock' after 30s",
    "cannot lock '/srv/b.lock' after 2.5s",
    "cannot read '/a' after 3s",
  ],
  ["bad file C:\\Users\\ann\\m.bin here", "bad file /data/x here", "bad file here"],
  ["/opt/lib/libfoo.so.1: bad header", "libfoo.so.2.1: bad header", "/opt/lib/libbar.so.1: bad header"],
  ["peer 10.0.0.1:5000 at 0x7f3a lost 2 GiB", "peer 192.168.1.20:1 at 0xff lost 20.5 MiB", "peer x at 0x1 lost 2 GiB"],
  ["job 3f2a9c1e-77aa-4b1c-9d00-1234567890ab died", "job a0000000-0000-4000-8000-00000000000f died", "job zero died"],
  ["open path=/a/b, 1,024 left", "open path=/c, 7 left", "open name=/c, 7 left"],
  ["fp8 I/O (a+b) failed", "fp8 I/O (a+b) failed", "fp16 I/O (a+b) failed"],
  ["GET http://host:80/v1 refused", "GET https://other/x refused", "PUT http://host:80/v1 refused"],
])("the pattern of %s fits another machine and not another fault", (line, same, other) => {
  const regex = RE2JS.compile(generalise(line));
  expect([line, same, other].map((text) => regex.test(text))).toEqual([true, true, false]);
});

test("a pattern matches the line that it came from", () => {
  const piece = fc.constantFrom(..."ab1.,/\\:'( \t*$é\u2003😀", "0x1f", "GiB", "lib.so", "***", "deadbeef01");
  fc.assert(
    fc.property(fc.string({ unit: piece, minLength: 1, maxLength: 300, size: "max" }), (line) => {
      expect(RE2JS.compile(generalise(line)).test(line)).toBe(true);
    }),
    { seed: 1, numRuns: 300 },
  );
});
