import { describe, expect, test } from "vitest";
import { failuresIn, SAMPLES, traceback } from "./samples.js";

describe.each(SAMPLES)("$name", ({ log, root, type, raiser }) => {
  test.each([
    ["bare", log],
    ["fenced", `It stops here.\n\n\`\`\`text\n${log}\n\`\`\`\nThanks for looking.`],
  ])("gives one failure when %s", (_, text) => {
    const failures = failuresIn(text);
    expect(failures.map((failure) => failure.root.text)).toEqual([root]);
    expect(failures[0].standing).toBe("cause");
    if (type) expect(failures[0].exception.type).toBe(type);
    if (raiser) expect(failures[0].frames.at(-1).file).toBe(raiser);
  });
});

test("a traceback gives its frames outermost first, and is whole", () => {
  expect(failuresIn(SAMPLES[0].log)[0]).toMatchObject({
    whole: true,
    frames: [
      { file: "/srv/app/run.py", line: 7, function: "<module>" },
      { file: "/srv/app/shapes.py", line: 21, function: "area" },
    ],
  });
});

test("a traceback without its head is not whole", () => {
  const [failure] = failuresIn(SAMPLES[0].log.split("\n").slice(2).join("\n"));
  expect(failure).toMatchObject({ whole: false, standing: "cause", exception: { type: "TypeError" } });
});

test("frames with neither head nor exception are a fragment", () => {
  const [failure] = failuresIn('File "/srv/a.py", line 1, in run\nwork()\nFile "/srv/b.py", line 2, in work\nwait()');
  expect(failure).toMatchObject({ standing: "fragment", exception: null });
  expect(failure.frames).toHaveLength(2);
});

test("a traceback escaped in a repr is unfolded and keeps its line number", () => {
  const [failure] = failuresIn(`first\noutput.error='${SAMPLES[0].log.replaceAll("\n", "\\n")}\\n' done`);
  expect(failure).toMatchObject({ whole: true, root: { number: 2, text: SAMPLES[0].root } });
});

test("a traceback flattened onto one line is unfolded", () => {
  const [failure] = failuresIn(SAMPLES[0].log.replace(/\s+/g, " "));
  expect(failure.root.text).toBe(SAMPLES[0].root);
  expect(failure.frames).toHaveLength(2);
});

test("a traceback behind an unknown prefix is still read", () => {
  const text = traceback("ValueError: side is negative").replace(/^/gm, "{job 7} ~ ");
  expect(failuresIn(text)[0].exception).toEqual({ type: "ValueError", message: "side is negative" });
});

test.each(["grid.place.Unplaceable: the tile is not square", "make: nvcc: No such file or directory"])(
  "%s is no row of the dump before it",
  (error) => expect(failuresIn(`PyTorch version: 2.4.0\nOS: Ubuntu 22.04\n${error}`)[0].root.text).toBe(error),
);

test("an endless trace keeps both of its ends", () => {
  const frames = Array.from({ length: 1000 }, (_, n) => `  File "/srv/f${n}.py", line 1, in f\n    f()`).join("\n");
  const [failure] = failuresIn(`Traceback (most recent call last):\n${frames}\nRecursionError: too deep`);
  expect(failure.frames).toHaveLength(200);
  expect([failure.frames[0].file, failure.frames.at(-1).file]).toEqual(["/srv/f0.py", "/srv/f999.py"]);
});

test.each([
  [
    "source code",
    '```python\ntry:\n    run()\nexcept ValueError as error:\n    raise RuntimeError("failed to run")\n```',
  ],
  ["C source", '```c\nif (rc != 0) {\n  fprintf(stderr, "error: cannot open %s", path);\n}\n```'],
  [
    "template text",
    "### Error message\n<!-- Paste the error, such as\nValueError: bad value\n-->\n- [x] It failed: I searched",
  ],
  [
    "an environment dump",
    "PyTorch version: 2.4.0\nVulnerability Mds: Not affected\nROCM Version: Could not collect\nvllm: Module Not Found",
  ],
  ["a healthy summary", "```\n12 passed, 0 failed\nerrors: 0\n-- Looking for grid.h - not found\n```"],
  ["a wish", "It would be nice if I could set the number of rows, which I cannot do today."],
  ["generated text", "```\nOnce upon a time I cannot say what failed.\n```"],
])("%s is no failure", (_, text) => {
  expect(failuresIn(text)).toEqual([]);
});

test.each([
  ["line", "not enough slots for the widget"],
  ["exception", "grpc.Aborted: the call ended"],
  ["exception", "pool.WorkerTerminated: gone"],
  ["device", "call failed (EZ9999: inner)"],
])("the %s format is offered %j", (format, line) => {
  expect(failuresIn(`\`\`\`\n${line}\n\`\`\``)).toMatchObject([{ format, standing: "cause" }]);
});
