import { describe, expect, test } from "vitest";
import { failuresIn, rootsIn, traceback } from "./samples.js";

const fenced = (text) => `\`\`\`\n${text}\n\`\`\``;
const FRAME = '  File "/srv/app/run.py", line 7, in main';

describe("a paste that gives no reason lacks a log", () => {
  test.each([
    "Installing ...\nInstaller failed with exit code: 1603",
    "Error: The process '/usr/bin/git' failed with exit code 128",
    "Setup has failed. See the log file for details",
    "Error: Failed to start the server",
    `ERROR Failed to process the batch\n${FRAME}`,
    `Traceback (most recent call last):\n${FRAME}`,
  ])("%j", (log) => expect(failuresIn(fenced(log))).toMatchObject([{ missing: "earlier-log" }]));

  test.each([
    "Installer failed with exit code 2: the grid is sealed",
    `ERROR Failed to process the batch: the grid is sealed\n${FRAME}`,
    `${FRAME}\n${FRAME}`,
  ])("but not %j", (log) => expect(failuresIn(fenced(log))).toMatchObject([{ missing: null }]));
});

describe("a line that a terminal wrapped once is rejoined", () => {
  const START = "Error: while the second layer of the model was being placed on the grid: ";

  test.each([
    ["inside a common word", "attem\npt to call a nil value", "attempt to call a nil value"],
    ["before a word's ending", "the tile is overflow\ning its row", "the tile is overflowing its row"],
    ["inside a quotation", "no tile named 'north_we\nst_corner'", "no tile named 'north_west_corner'"],
    ["inside a path", "no side in /srv/app/til\nes.py:", "no side in /srv/app/tiles.py:"],
    ["before a space", "the tile\n has no side", "the tile has no side"],
    ["at a space, inside a known fault", "No space left\non device", "No space left on device"],
  ])("%s", (_, wrapped, whole) => expect(rootsIn(fenced(START + wrapped))).toEqual([START + whole]));

  test.each(["compilation terminated.", "ld returned 1", "trying the next one"])("but not with %j", (next) => {
    expect(rootsIn(fenced(`${START}no such tile\n${next}`))).toEqual([`${START}no such tile`]);
  });
});

describe("an error that says what is now unavailable", () => {
  const CRASH = "KeyError: 'rows'";

  test.each([
    "[ERROR] Failed to import ops, Error: cannot import name 'Int8' from 'ops', fp8 support will not be available.",
    "ImportError: libcudnn.so.8: cannot open shared object file: No such file or directory, GPU support not available",
    "Error: Cannot find module 'fsevents'. File watching will fall back to polling.",
    `${traceback("ModuleNotFoundError: No module named 'ops'")}\nFast kernels will be disabled.`,
  ])("is survived before a crash: %j", (error) => {
    expect(rootsIn(fenced(`${error}\nLoading\n${traceback(CRASH)}`))).toEqual([CRASH]);
  });

  test("is survived if output follows, and is the failure if none does", () => {
    const error = "ERROR: cannot open the cache, so previews will not be available";
    expect(failuresIn(fenced(`${error}\nListening on port 80`))).toMatchObject([{ standing: "warning" }]);
    expect(failuresIn(fenced(error))).toMatchObject([{ standing: "cause" }]);
  });
});

describe("what a known fault leads to is no second problem", () => {
  const NOTICE = "You are using Node.js 18.20.8. Vite requires Node.js version 20.19+ or 22.12+.";
  const FULL = traceback("OSError: [Errno 28] No space left on device");
  const NO_RESULT = traceback("TypeError: 'NoneType' object is not iterable");

  test("a missing built-in after a notice of an old runtime", () => {
    const result = "TypeError: crypto.hash is not a function";
    expect(failuresIn(fenced(`${NOTICE}\n${result}\n  at f (/a.js:1:2)`))).toMatchObject([{ consequences: [result] }]);
  });

  test("a missing result straight after the fault, but not further on", () => {
    expect(rootsIn(fenced(`${FULL}\n${NO_RESULT}`))).toHaveLength(1);
    expect(rootsIn(fenced(`${FULL}\n${"Working\n".repeat(8)}${NO_RESULT}`))).toHaveLength(2);
  });
});
