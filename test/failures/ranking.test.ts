import { describe, expect, test } from "vitest";
import { findFailures } from "../../src/failures/find.js";
import { MAX_FAILURES } from "../../src/failures/ranking/rank.js";
import { readTitle } from "../../src/log/read.js";
import { failuresIn, rootsIn, traceback } from "./samples.js";

const by = (prefix, text) => text.replace(/^/gm, prefix);
const DIED = "RuntimeError: Engine core initialization failed. See root cause above.";
const HANDLING = "\n\nDuring handling of the above exception, another exception occurred:\n\n";
const DIRECT = "\n\nThe above exception was the direct cause of the following exception:\n\n";
const healthy = Array.from({ length: 15 }, (_, n) => `INFO 01-02 10:00:00 [engine.py:5] step ${n}`).join("\n");

describe("specific over wrapper", () => {
  test("a wrapper follows from the cause, wherever it stands", () => {
    const failures = failuresIn(`${traceback(DIED)}\n${traceback("ValueError: side is negative")}\n${traceback(DIED)}`);
    expect(failures).toMatchObject([{ root: { text: "ValueError: side is negative" }, consequences: [DIED] }]);
  });

  test("a wrapper alone names the log that is missing", () => {
    expect(failuresIn(traceback(DIED))).toMatchObject([{ standing: "wrapper", missing: "earlier-log" }]);
    const client = traceback("aiohttp.client_exceptions.ServerDisconnectedError: Server disconnected");
    expect(failuresIn(client)).toMatchObject([{ standing: "wrapper", missing: "server-log" }]);
  });

  test("NCCL's last error beats the exception around it", () => {
    const error = "RuntimeError: NCCL error: unhandled system error (run with NCCL_DEBUG=INFO for details)";
    expect(rootsIn(`${traceback(error)}\nLast error:\nring 2 has a gap at rank 5`)).toEqual([
      "ring 2 has a gap at rank 5",
    ]);
  });
});

describe("a bare line explains the trace beside it", () => {
  const worker = by("(Worker pid=2) ", traceback("RuntimeError: the kernel image is empty", "/venv/jit/load.py"));

  test("and takes its frames", () => {
    const failures = failuresIn(`${worker}\nsh: 1: nvcc: not found\n${by("(API pid=1) ", traceback(DIED))}`);
    expect(failures).toMatchObject([
      {
        root: { number: 5, text: "sh: 1: nvcc: not found" },
        frames: [{ file: "/venv/jit/load.py" }],
        consequences: ["RuntimeError: the kernel image is empty", DIED],
      },
    ]);
  });

  test("but never a mistake in code", () => {
    expect(rootsIn(`sh: 1: nvcc: not found\n${traceback("KeyError: 'rows'")}`)).toEqual([
      "sh: 1: nvcc: not found",
      "KeyError: 'rows'",
    ]);
  });
});

describe("first to fail", () => {
  test("interleaved ranks are read apart, and those that lost their peer follow", () => {
    const lost = by("[rank0]: ", traceback("RuntimeError: Connection closed by peer", "/srv/wait.py")).split("\n");
    const failed = by("[rank1]: ", traceback("ValueError: side is negative", "/srv/shapes.py")).split("\n");
    const failures = failuresIn(lost.flatMap((line, at) => [line, failed[at]]).join("\n"));
    expect(failures).toMatchObject([
      { root: { number: 8, process: "rank1" }, frames: [{ file: "/srv/shapes.py" }], whole: true },
    ]);
  });

  test("the compiler's first error beats its later ones and the build tool's", () => {
    const log =
      "FAILED: grid.o\ngrid.c:1:1: error: first\ngrid.c:2:1: error: second\nninja: build stopped: subcommand failed.";
    expect(rootsIn(log)).toEqual(["grid.c:1:1: error: first"]);
  });

  test("a kernel's assertion beats the exception that it becomes", () => {
    const assertion = "grid.cu:9: place: block: [0,0,0] Assertion `row < rows` failed.";
    expect(rootsIn(`${assertion}\n${traceback("RuntimeError: launch was refused")}`)).toEqual([assertion]);
  });
});

describe("chains", () => {
  test("the innermost cause leads", () => {
    const log = traceback("ValueError: side is negative") + DIRECT + traceback("RuntimeError: could not draw");
    expect(failuresIn(log)).toMatchObject([
      { root: { text: "ValueError: side is negative" }, consequences: ["RuntimeError: could not draw"] },
    ]);
  });

  test("a handled look-up that was only a fallback does not, and becomes the cause", () => {
    const log = traceback("KeyError: 'hex'") + HANDLING + traceback("ValueError: no such grid: hex");
    expect(failuresIn(log)).toMatchObject([{ exception: { type: "ValueError", cause: { type: "KeyError" } } }]);
  });
});

describe("what the run survived", () => {
  test.each([
    "WARNING 01-02 10:00:00 [ops.py:5] Failed to import ops with ModuleNotFoundError(\"No module named 'ops'\")",
    "Unable to load libnccl-net.so : libnccl-net.so: cannot open shared object file: No such file or directory",
    `cat: /proc/tiles: No such file or directory\n${healthy}`,
    traceback("AttributeError: module 'grid' has no attribute '__version__'", "/tmp/collect_env.py"),
    `Exception ignored in: <function Grid.__del__>\n${traceback("AttributeError: no grid")}`,
  ])("is not a failure beside a real one: %s", (noise) => {
    expect(rootsIn(`${noise}\n${traceback("ValueError: side is negative")}`)).toEqual(["ValueError: side is negative"]);
    expect(failuresIn(noise)[0].standing).toBe("warning");
  });
});

describe("last words", () => {
  test.each(["grid: could not place tile 7", "grid: tile 7 is too large"])("%s beats the crash after it", (words) => {
    expect(rootsIn(`\`\`\`\n${words}\nAborted (core dumped)\n\`\`\``)).toEqual([words]);
  });

  test("a line that only sounds like trouble is nothing alone", () => {
    expect(rootsIn("```\ngrid: tile 7 is too large\n```")).toEqual([]);
  });

  test("unless the reporter announces it", () => {
    const failures = failuresIn("I get this error:\n```\ngrid: tile 7 is too large\n```");
    expect(failures).toMatchObject([{ standing: "quoted", root: { number: 3 } }]);
  });
});

describe("repeats and independent failures", () => {
  test("ranks and runs merge, and are counted", () => {
    const ranks = [0, 1, 2]
      .map((n) => by(`[rank${n}]: `, traceback(`ValueError: tile ${n} is off the grid`)))
      .join("\n");
    expect(failuresIn(`${ranks}\n${healthy}\n${ranks}`)).toMatchObject([{ count: 6 }]);
  });

  test("unrelated exceptions stay apart, in order", () => {
    const log = `${traceback("ValueError: side is negative")}\n${traceback("KeyError: 'rows'")}`;
    expect(rootsIn(log)).toEqual(["ValueError: side is negative", "KeyError: 'rows'"]);
  });

  test("a crash in another paste is a failure of its own", () => {
    expect(rootsIn("```\nsh: 1: nvcc: not found\n```\nThen\n```\nSegmentation fault\n```")).toHaveLength(2);
  });

  test("what a process trips over after announcing a death is shutdown", () => {
    const server = by("(API pid=1) ", `${traceback(DIED)}\n${traceback("ValueError: the reply has no choices")}`);
    expect(rootsIn(`${by("(Worker pid=2) ", traceback("KeyError: 'rows'"))}\n${server}`)).toEqual(["KeyError: 'rows'"]);
  });

  test("a logged message gives way to its own traceback", () => {
    const error = "ValueError: the side of a tile is negative";
    expect(failuresIn(`${error}\n${traceback(error)}`)).toMatchObject([{ root: { number: 5 }, count: 2, whole: true }]);
  });

  test("their number is bounded", () => {
    const pastes = Array.from({ length: 80 }, (_, n) => `\`\`\`\nKeyError: 'k${n}'\n\`\`\``);
    expect(failuresIn(pastes.join("\n"))).toHaveLength(MAX_FAILURES);
  });
});

test("error text in a sentence or title is quoted, and gives way to output", () => {
  const sentence = "When I resize it I get `KeyError: 'rows'` every time.";
  expect(failuresIn(sentence)).toMatchObject([{ standing: "quoted" }]);
  expect(rootsIn(`${sentence}\n\n${traceback("KeyError: 'rows'")}`)).toEqual(["KeyError: 'rows'"]);
  expect(findFailures(readTitle("[Bug] KeyError: 'rows' on resize"), () => null)).toMatchObject([
    { standing: "quoted" },
  ]);
});

test("a hint after a message is part of the error, and one by itself is not an error", () => {
  expect(failuresIn("load: cannot open the model. hint: check the path")[0].standing).toBe("cause");
  expect(failuresIn("hint: cannot open the model without a path")[0].standing).toBe("warning");
});
