import { expect, test } from "vitest";
import { withSystemOf } from "../../../src/catalog/text/machine.js";
import { triage } from "../../../src/index.js";
import { explain, failure, fault } from "../fixtures.js";

const UBUNTU = { os: "linux", distro: "ubuntu" };

test.each([
  ["LINK : fatal error LNK1181: cannot open input file 'z.lib'", "windows"],
  ["C:/msys64/home/me/a.c:1:10: fatal error: zlib.h: No such file or directory", "windows"],
  ["cp: cannot stat '/mingw64/bin/libz.dll'", "windows"],
  ["OSError: dlopen(libomp.dylib) failed", "macos"],
  ["Undefined symbols for architecture arm64:", "macos"],
  ["ImportError: libGL.so.1: cannot open shared object file", "linux"],
  ["cannot fetch https://example.com/app.dll", undefined],
  ["No processor registered for architecture: Tiny", undefined],
  ["tried libz.dylib, then libz.so: cannot open shared object file", undefined],
])("%s shows %s", (line, os) => {
  expect(withSystemOf(failure(line), {}).os).toBe(os);
});

test("the error line overrules the report, and its neighbours only fill a gap", () => {
  const near = failure("boom", { nearby: ["cd C:\\src"] });
  expect(withSystemOf(failure("error C2065: undeclared"), UBUNTU)).toEqual({ os: "windows" });
  expect([withSystemOf(near, UBUNTU), withSystemOf(near, {})]).toEqual([UBUNTU, { os: "windows" }]);
});

test.each(["LINK : fatal error LNK1181: cannot open input file 'numa.lib'", "ld: library not found for -lgfortran"])(
  "%s gets no advice for Linux",
  (body) => {
    const { fix, check } = triage({ body }).findings[0].explanation;
    expect(fix).not.toBe("");
    expect(`${fix} ${check}`).not.toMatch(/apt-get|\.so\b/);
  },
);

test.each([
  [{}, "Set it (`LIB` on Windows). Install it (`brew install z`). On Windows or macOS, wait."],
  [UBUNTU, "Set it. Install it."],
  [{ os: "macos" }, "Set it. Install it (`brew install z`). On Windows or macOS, wait."],
  [{ ...UBUNTU, wsl: "wsl" }, "Set it (`LIB` on Windows). Install it. On Windows or macOS, wait."],
])("with %j, keeps only the words for that system", (facts, kept) => {
  const fix = "Set it (`LIB` on Windows). Install it (`brew install z`). On Windows or macOS, wait.";
  expect(explain(fault("a/one", "boom", { fix }), "boom", { facts }).fix).toBe(kept);
});

test("an apt command says whom it is for, unless the report shows the distribution", () => {
  const fixFor = (facts) => explain(fault("a/one", "boom", { fix: "Run `apt install z`." }), "boom", { facts }).fix;
  expect([{}, UBUNTU].map(fixFor)).toEqual(["Run `apt install z` on Debian or Ubuntu.", "Run `apt install z`."]);
});

test.each(['curl -so /dev/null HOST; echo "exit $?"', "for f in *; do cat $f >/dev/null; done; echo checked"])(
  "no fragment of `%s` is left on Windows",
  (check) => {
    const checkOn = (os) => explain(fault("a/one", "boom", { check }), "boom", { facts: { os } }).check;
    expect(["linux", "windows"].map(checkOn)).toEqual([check, null]);
  },
);
