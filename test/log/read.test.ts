import { describe, expect, test } from "vitest";
import { MAX_CHARACTERS, MAX_LINES, readLog, readTitle } from "../../src/log/read.js";

const texts = (text) => readLog(text).lines.map((line) => line.text);

describe("prefixes", () => {
  test.each([
    ["(Worker_TP5 pid=21) ERROR 05-21 02:40:18 [core.py:962] ", "Worker_TP5 pid=21", "error", "core.py"],
    ["INFO 09-27 03:05:43 engine.py:58] ", "", "info", "engine.py"],
    ["[2025-08-20 12:50:18 DP0 TP1] ", "DP0 TP1", null, ""],
    ["[rank2]:[E304 01:21:01.867394363 Group.cpp:1595] ", "rank2", "error", "Group.cpp"],
    ["W0818 03:34:37.829353  7238 context.cpp:491] ", "", "warning", "context.cpp"],
    ["2025-05-21T20:52:52Z server-1  | [rank0]: ", "server-1 rank0", null, ""],
    ["2025-07-25T05:09:19.13+08:00 stdout F ", "", null, ""],
    ["2025-08-13 09:37:03,463 - grid.core - WARNING - ", "", "warning", ""],
    ["2023-12-11 10:12:18 | ERROR | stderr | ", "", "error", ""],
    ["07-19 15:02:40.822 18079-18119/org.example E/grid: ", "", "error", ""],
    ["[ 1234.567890] ", "", null, ""],
    [":1:device.cpp            :655 : 11623516343 us: [pid:30 tid: 0x7f19] ", "", "error", "device.cpp"],
    ["node-77: ", "node-77", null, ""],
    ["##[error]", "", "error", ""],
  ])("%s", (prefix, process, level, origin) => {
    expect(readLog(`${prefix}the message`).lines).toMatchObject([{ text: "the message", process, level, origin }]);
  });

  test("NCCL's host and place come off, and its level stays in the text", () => {
    expect(texts("gpu4:78:79 [0] transport/p2p.cc:244 NCCL WARN no path")).toEqual(["NCCL WARN no path"]);
  });

  test.each(["[Errno 98] address in use", "grid.c:12:5: error: x", "sh: 1: nvcc: not found", "ERROR: no such tile"])(
    "%s has none",
    (text) => expect(texts(text)).toEqual([text]),
  );
});

describe("paste damage", () => {
  test.each([
    ["**KeyError: 'rows'**", "KeyError: 'rows'"],
    ["`KeyError: 'rows'`", "KeyError: 'rows'"],
    ["```KeyError: 'rows'```", "KeyError: 'rows'"],
    ["| KeyError: 'rows' | |", "KeyError: 'rows'"],
    ['<font color="#CC0000"><b>error:</b></font> no &quot;rows&quot; in &#x3C;grid&#62;', 'error: no "rows" in <grid>'],
    ["in \\_\\_init\\_\\_", "in __init__"],
    ["\ufeffKey\u200bError\0: x", "KeyError: x"],
    ["/bin/sh^M: bad interpreter", "/bin/sh^M: bad interpreter"],
  ])("%s", (damaged, clean) => expect(texts(damaged)).toEqual([clean]));

  test.each(["\r", ""])("an error glued to a progress bar by %j gets its own line", (glue) => {
    const { lines } = readLog(`start\nLoading:  47%|████▊ | 31/68 [30:11<38:27, 1.58it/s]${glue}KeyError: 'rows'`);
    expect(lines.at(-1)).toMatchObject({ number: 2, text: "KeyError: 'rows'" });
  });

  test("lines that end in a lone carriage return are numbered", () => {
    expect(readLog("one\rtwo\r\rfour").lines.map((line) => line.number)).toEqual([1, 2, 4]);
  });

  test("hard wraps are rejoined under the first line's number", () => {
    const lines = [
      '  File "/home/someone/projects/tiles/.venv/lib/python3.12/site-packages/grid/placement/core.py", line 7, in place',
      "    check(tile)",
      "ValueError: the tile that was given to the placement routine does not fit on any row of the grid",
    ];
    const wrapped = lines.flatMap((line) => line.match(/.{1,80}/g)).join("\n");
    expect(readLog(wrapped).lines.map(({ number, text }) => [number, text])).toEqual([
      [1, lines[0].trim()],
      [3, "check(tile)"],
      [4, lines[2]],
    ]);
  });

  test("one line that happens to be as wide as a terminal is not", () => {
    const line = "  what():  the tile does not fit (which is 3)".padStart(80);
    expect(texts(`${line}\nbash: line 1: 11870 Aborted`)).toHaveLength(2);
  });

  test("lines that merely share a length are not", () => {
    const line = "error: the tile does not fit on any row of the grid, so it was left out".padEnd(80, ".");
    expect(texts(`${line}\n${line}\nDone`)).toHaveLength(3);
  });
});

test("prose, output, code, dumps and the template are told apart", () => {
  const issue = `### What happened
I upgraded and now it stops.
\`\`\`
$ python run.py
KeyError: 'rows'
\`\`\`
Collecting environment information...
OS: Ubuntu 22.04
- [x] I searched`;
  const zones = ["template", "prose", "code", "output", "environment", "environment", "template"];
  expect(readLog(issue).lines.map((line) => line.zone)).toEqual(zones);
});

test("a title is one line of prose", () => {
  expect(readTitle(" KeyError:\n'rows' ").lines).toMatchObject([
    { number: 1, text: "KeyError: 'rows'", zone: "prose" },
  ]);
  expect(readTitle("").lines).toEqual([]);
});

describe("limits", () => {
  test("a long line is read in pieces, to its end", () => {
    const log = readLog(`${"word ".repeat(2000)}last`);
    expect(Math.max(...log.lines.map((line) => line.text.length))).toBeLessThanOrEqual(2000);
    expect(log.lines.at(-1).text).toMatch(/last$/);
    expect(log.unread).toBeNull();
  });

  test("of too many lines, the first and the last are read, with their true numbers", () => {
    const { lines, unread } = readLog(`first${"\n".repeat(MAX_LINES)}middle${"\n".repeat(MAX_LINES)}last`);
    expect(lines).toMatchObject([
      { text: "first", number: 1 },
      { text: "last", number: 2 * MAX_LINES + 1 },
    ]);
    expect(unread).toBe("its middle is past the limit of 1,000,000 lines");
  });

  test("and so are those of too many characters", () => {
    const { lines, unread } = readLog(`first\n${`${" ".repeat(1023)}\n`.repeat(MAX_CHARACTERS / 1024)}last`);
    expect(lines.at(-1)).toMatchObject({ text: "last", number: MAX_CHARACTERS / 1024 + 2 });
    expect(unread).toContain("32 Mi characters");
  });
});
