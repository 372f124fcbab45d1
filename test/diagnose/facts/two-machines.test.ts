import { expect, test } from "vitest";
import { readFacts } from "../../../src/diagnose/facts/read.js";
import { readLog } from "../../../src/log/read.js";

const factsIn = (text) => ({ ...readFacts(readLog(text).lines), packages: undefined });
const fenced = (text) => `\`\`\`\n${text}\n\`\`\`\n`;
const LINUX = fenced("OS: Ubuntu 22.04\nPython version: 3.10.12");
const MAC = fenced("OS: macOS 14.5\nPython version: 3.12.4");
const trace = (file) => fenced(`Traceback (most recent call last):\n  File "${file}", line 1, in f\nKeyError: 1`);

test.each([
  ["It works on Ubuntu but fails on Windows.", { os: "windows" }],
  ["I get this on my MacBook. There is no problem on our Ubuntu server.", { os: "macos" }],
  ["It builds fine on Fedora, but I cannot build it on Debian.", { os: "linux", distro: "debian" }],
  [`This one works:\n${LINUX}This one fails:\n${MAC}`, { os: "macos", python: "3.12.4" }],
  [`### Working machine\n${MAC}### Other machine\n${LINUX}`, { os: "linux", distro: "ubuntu", python: "3.10.12" }],
  [`${LINUX}${MAC}${trace("/Users/a/lib/python3.12/a.py")}`, { os: "macos", python: "3.12.4" }],
  [`${MAC}${trace("/home/a/lib/python3.10/a.py")}`, { os: "linux", python: "3.10" }],
])("the facts of %j are those of the machine that fails", (text, facts) => expect(factsIn(text)).toEqual(facts));

test.each([
  `${LINUX}${MAC}`,
  "I have a Windows laptop, and I also use an Ubuntu server.",
  "I tried Windows and Ubuntu with it.",
])("%j gives no facts, as nothing shows which machine fails", (text) => expect(factsIn(text)).toEqual({}));

test("two cards of one vendor still give the vendor", () => {
  expect(factsIn("I see it on my A100. I also see it on our V100.")).toEqual({ gpuVendor: "nvidia" });
});

test("two descriptions of one machine agree", () => {
  expect(factsIn(`${LINUX}${fenced("Python: 3.10.12\nPlatform: Linux")}`)).toMatchObject({ python: "3.10.12" });
});
