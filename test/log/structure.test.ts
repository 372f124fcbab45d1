import { describe, expect, test } from "vitest";
import { readLog } from "../../src/log/read.js";

const fenced = (lines) => `\`\`\`\n${lines.join("\n")}\n\`\`\``;
const texts = (text) => readLog(text).lines.map((line) => line.text);
const time = (n) => `2026-03-01T10:00:${10 + n}.123456Z`;

const TRACE = [
  "Traceback (most recent call last):",
  '  File "/srv/app/run.py", line 7, in main',
  "    work()",
  "",
  "KeyError: 'rows'",
];
const BUILD = ["Building the grid", "sh: 1: nvcc: not found", "make: *** [all] Error 127"];
const clean = (lines) => lines.map((line) => line.trim()).filter(Boolean);

describe.each([
  ["a traceback", TRACE],
  ["a build's output", BUILD],
])("%s", (_, log) => {
  test.each([
    ["gh run view", (line, n) => `build (3.11)\tRun failing tests\t${time(n)} ${line}`],
    ["a host", (line) => `gpu017: ${line}`],
    ["srun", (line) => `12: ${line}`],
    ["stern", (line) => `grid-7d9f8b6c5-x2k4q server ${line}`],
    ["Heroku", (line, n) => `${time(n)} app[web.1]: ${line}`],
    ["Airflow", (line, n) => `[2026-03-01, 10:00:1${n} UTC] {subprocess.py:93} INFO - ${line}`],
    ["cat -n", (line, n) => `${String(n + 8).padStart(6)}\t${line}`],
    ["grep -n", (line, n) => `${n + 98}:${line}`],
    ["grep -rn", (line, n) => `logs/out.log:${n + 98}:${line}`],
    ["two unlisted prefixes", (line) => `[build] [grid configure] ${line}`],
    ["a box", (line) => `│ ${line.padEnd(60)} │`],
    ["a box in ASCII", (line) => `| ${line.padEnd(60)} |`],
    ["Docker's JSON, with spaces", (line) => `{"stream": "stderr", "log": ${JSON.stringify(`${line}\n`)}}`],
    ["JSON at info level", (line, n) => JSON.stringify({ msg: line, ts: n, level: "info" })],
    ["JSON behind a prefix", (line, n) => `gpu017: ${JSON.stringify({ time: time(n), message: line })}`],
    ["a prefix inside JSON", (line) => JSON.stringify({ log: `gpu017: ${line}` })],
    ["pretty-printed JSON", (line, n) => JSON.stringify({ timestamp: time(n), textPayload: line }, null, 2)],
    ["logfmt", (line, n) => `msg=${JSON.stringify(line)} time=${time(n)} level=error`],
  ])("is the same under %s, fenced or not", (_, wrap) => {
    for (const text of [fenced(log.map(wrap)), log.map(wrap).join("\n")]) {
      const { lines } = readLog(text);
      expect(lines.map((line) => line.text)).toEqual(clean(log));
      expect(lines.map(({ level, written }) => [level, written])).toEqual(lines.map(() => [null, false]));
    }
  });
});

describe("shared prefixes", () => {
  test("name processes where they are interleaved", () => {
    const lines = readLog(TRACE.flatMap((line) => [`gpu017: ${line}`, `gpu018: ${line}`]).join("\n")).lines;
    expect(lines.slice(0, 3).map(({ process }) => process)).toEqual(["gpu017:", "gpu018:", "gpu017:"]);
  });

  test.each([
    [["/usr/bin/ld: a.o: in function f", "/usr/bin/ld: cannot find -lx", "/usr/bin/ld: cannot find -ly"]],
    [["sh: 1: nvcc: not found", "sh: 1: gcc: not found", "sh: 2: cc: not found"]],
    [["a.c:1:2: error: x", "a.c:3:4: note: y", "a.c:5:6: error: z"]],
    [["npm ERR! Error: x", "npm ERR!     at run (/a.js:1:2)", "npm ERR! code 1"]],
    [["amdgpu 0000:03:00.0: amdgpu: a", "amdgpu 0000:03:00.0: b", "amdgpu 0000:04:00.0: BAR 0: c"]],
    [["1. Start it", "2. Send: a tile", "3. Wait"]],
  ])("leave a message its own label: %j", (lines) => expect(texts(fenced(lines))).toEqual(lines));
});

describe("records", () => {
  const stack = TRACE.join("\n");

  test.each([
    [{ level: "error", message: "request failed", exc_info: stack }, ["request failed", ...clean(TRACE)]],
    [{ error: "no such tile", level: "error", msg: "could not place", id: 7 }, ["could not place: no such tile"]],
    [
      { level: 50, err: { type: "TypeError", message: "no tile", stack: "TypeError: no tile\n at f (/a.js:1:2)" } },
      ["TypeError: no tile", "at f (/a.js:1:2)"],
    ],
    [{ "@timestamp": "now", "error.type": "IOException", "error.message": "gone" }, ["IOException: gone"]],
    [{ severity: "ERROR", jsonPayload: { message: "no such tile" } }, ["no such tile"]],
    [
      [
        { level: "warn", msg: "one" },
        { level: "error", msg: "two" },
      ],
      ["one", "two"],
    ],
  ])("%j", (record, lines) => {
    expect(texts(JSON.stringify(record))).toEqual(lines);
    expect(texts(JSON.stringify(record, null, 2)).filter((text) => !"[]".includes(text))).toEqual(lines);
  });

  test("keep their level and line number", () => {
    const record = JSON.stringify({ level: "WARN", logger: "grid", message: "slow" }, null, 2);
    expect(readLog(record).lines).toMatchObject([{ text: "slow", level: "warning", number: 4 }]);
  });

  test("a notebook gives its outputs, and not its source", () => {
    const outputs = [
      { output_type: "stream", name: "stdout", text: ["loading\n", "done\n"] },
      { output_type: "error", ename: "KeyError", evalue: "'rows'", traceback: ["\x1b[0;31mKeyError\x1b[0m: 'rows'"] },
    ];
    const notebook = { cells: [{ cell_type: "code", source: ["raise_error()"], outputs }] };
    expect(texts(JSON.stringify(notebook, null, 1))).toEqual(["loading", "done", "KeyError: 'rows'"]);
  });

  test.each(['{"error": {"message": "no such tile"}, "code": 404}', '{"level": "error", "msg": "cut o', "A=1 B=2"])(
    "%s is none, and stays whole",
    (text) => expect(texts(text)).toEqual([text]),
  );
});

test("an API's error is one line, even if it was pretty-printed", () => {
  const reply = JSON.stringify({ error: { message: "no such tile" }, code: 404 }, null, 2);
  expect(texts(reply)).toEqual(['{ "error": { "message": "no such tile" }, "code": 404 }']);
});

test("lines that a terminal padded to its width are not taken for wrapped", () => {
  const rows = ["Python: 3.10.12", "sglang: 0.4.3", "sgl_kernel: 0.0.3", "triton 3.1.0", "numpy 2.1.0"];
  expect(texts(rows.map((row) => row.padEnd(120)).join("\n"))).toEqual(rows);
});

test("a paste in single back-ticks is as good as fenced", () => {
  const { lines } = readLog("It says\n`we could not place the tile\nso it was left out`\nWhy is that?");
  expect(lines.map(({ zone }) => zone).slice(1)).toEqual(["output", "output", "prose"]);
  expect(lines[2].text).toBe("so it was left out");
});
