import { describe, expect, test } from "vitest";
import { builtinCatalog } from "../../src/catalog/builtin.js";
import { searchLog } from "../../src/failures/find.js";
import { MAX_SIGHTINGS } from "../../src/failures/scan.js";
import { readLog } from "../../src/log/read.js";
import { failuresIn, rootsIn, traceback } from "./samples.js";

const fenced = (text, language = "") => `\`\`\`${language}\n${text}\n\`\`\``;
const search = (text, title = "") => searchLog(readLog(text), builtinCatalog().recognise, title);
const PASTINGS = [
  fenced,
  (text) => `It stops at once.\n${text}\n\nAny idea?`,
  (text) => `It stops at once.\n\n\`${text}\`\n\nAny idea?`,
  (text) => fenced(text.replace(/^/gm, "2026-03-01T10:00:00.1234567Z ")),
];

describe.each(PASTINGS.map((paste, at) => [at, paste]))("pasting %i", (_, paste) => {
  test.each([
    [
      "Gradle",
      "FAILURE: Build failed with an exception.\n\n* What went wrong:\nA problem occurred configuring project ':app'.\n> Could not resolve all files.\n   > Could not find org.example:grid:1.0.\n\n* Try:\n> Run with --info to get more errors.",
      "Could not find org.example:grid:1.0.",
    ],
    [
      "Gradle's single line",
      "* What went wrong:\nThe grid is sealed.\n\n* Try:\n> Run with --info",
      "The grid is sealed.",
    ],
    [
      "Composer",
      "Your requirements could not be resolved to an installable set of packages.\n\n  Problem 1\n    - Installation request for a/grid 1.0 -> satisfiable by a/grid[1.0].\n    - a/grid 1.0 requires php ^8.2 -> your php version (8.1.2) does not satisfy that requirement.",
      "a/grid 1.0 requires php ^8.2 -> your php version (8.1.2) does not satisfy that requirement.",
    ],
    [
      "conda",
      "Solving environment: failed\n\nLibMambaUnsatisfiableError: Encountered problems while solving:\n  - nothing provides requested grid 1.0\n  - nothing provides requested tiles <2",
      "nothing provides requested grid 1.0",
    ],
    [
      "Spring Boot",
      "***************************\nAPPLICATION FAILED TO START\n***************************\n\nDescription:\n\nField grid in a.Board required a bean of type 'a.Grid' that could not be found.\n\nAction:\n\nConsider defining a bean.",
      "Field grid in a.Board required a bean of type 'a.Grid' that could not be found.",
    ],
    [
      "Rust's causes",
      "Error: could not start\n\nCaused by:\n    0: failed to load the grid\n    1: invalid side",
      "failed to load the grid: invalid side",
    ],
    [
      ".NET",
      "Unhandled exception. System.TypeInitializationException: The type initializer threw an exception.\n ---> System.FormatException: The side is no number.\n   at Grid.Parse(String side)\n   --- End of inner exception stack trace ---\n   at Grid.Main()",
      "---> System.FormatException: The side is no number.",
    ],
    [
      "Visual Studio",
      "System.InvalidOperationException: Could not start.\n\nInner Exception 1:\nFormatException: The side is no number.",
      "FormatException: The side is no number.",
    ],
    [
      "a long Python message",
      traceback(
        "ImportError: \nThe grid could not be loaded.\n\nPlaces tried:\n1. /opt/grid\n2. /usr/grid\n\nOriginal error was: no side given",
      ),
      "Original error was: no side given",
    ],
    [
      "Triton",
      traceback(
        "triton.compiler.errors.CompilationError: at 3:8:\ndef place(x):\n    n = 3\n    y = tl.arange(0, n)\n        ^\nValueError('the range must be a power of 2')",
      ),
      "ValueError('the range must be a power of 2')",
    ],
    [
      "CMake",
      "CMake Error at CMakeLists.txt:3 (project):\n  The CMAKE_CXX_COMPILER:\n\n    /opt/cc\n\n  is not a full path to an existing compiler tool.\n\n  Tell CMake where it is.",
      "The CMAKE_CXX_COMPILER: /opt/cc is not a full path to an existing compiler tool.",
    ],
    [
      "a place before its reason",
      "call failure at: /src/grid.cc:12\nerror: the grid is sealed",
      "error: the grid is sealed",
    ],
    [
      "a server's crash report",
      "=== GRID BUG REPORT START ===\n7:M 01 Mar 2026 10:00:00.123 # Grid 7.2 crashed by signal: 11\n7:M 01 Mar 2026 10:00:00.123 # Failed assertion: <no assertion failed> (<no file>:0)",
      "Grid 7.2 crashed by signal: 11",
    ],
    [
      "a server's assertion",
      "7:M 01 Mar 2026 10:00:00.123 # === ASSERTION FAILED ===\n7:M 01 Mar 2026 10:00:00.123 # ==> grid.c:12 'n > 0' is not true",
      "==> grid.c:12 'n > 0' is not true",
    ],
    [
      "a Tcl test",
      "*** [err]: tiles fit in tests/grid.tcl\nExpected '3' to be equal to '4'",
      "Expected '3' to be equal to '4'",
    ],
    [
      "Ruby",
      "/app/grid.rb:12:in 'Grid#place': undefined method 'side' for nil (NoMethodError)\n\tfrom /app/run.rb:3:in '<main>'",
      "/app/grid.rb:12:in 'Grid#place': undefined method 'side' for nil (NoMethodError)",
    ],
    [
      "Rails",
      "Grid::SealedError (the grid is sealed):\n\napp/grid.rb:12:in 'place'",
      "Grid::SealedError (the grid is sealed):",
    ],
    [
      "PHP",
      "PHP Fatal error:  Uncaught TypeError: no side in /app/Grid.php:12\nStack trace:\n#0 /app/index.php(3): place()\n#1 {main}",
      "PHP Fatal error:  Uncaught TypeError: no side in /app/Grid.php:12",
    ],
    [
      "R",
      "Error in place(grid, tile) : \n  argument is of length zero\nCalls: main -> place\nExecution halted",
      "argument is of length zero",
    ],
    [
      "OCaml",
      'File "lib/grid.ml", line 3, characters 4-7:\n3 | let side = tile\n        ^^^\nError: Unbound value tile',
      "Error: Unbound value tile",
    ],
    [
      "Lua",
      "lua: grid.lua:3: attempt to index a nil value\nstack traceback:\n\tgrid.lua:3: in main chunk",
      "lua: grid.lua:3: attempt to index a nil value",
    ],
    ["Elixir", "** (Mix) The grid is sealed", "** (Mix) The grid is sealed"],
    ["testify", "Error Trace:\tgrid_test.go:12\nError:\tNot equal\n--- FAIL: TestPlace (0.00s)", "Error:\tNot equal"],
    ["go test -v", "grid_test.go:12: got 1, want 2\n--- FAIL: TestPlace (0.00s)", "grid_test.go:12: got 1, want 2"],
    ["Go's race detector", "WARNING: DATA RACE\nWrite at 0x00c000 by goroutine 7:", "WARNING: DATA RACE"],
    ["GHC", "Grid.hs:3:1: error: [GHC-88464]\n    Variable not in scope: side", "Variable not in scope: side"],
  ])("%s", (_, log, root) => expect(rootsIn(paste(log))).toEqual([root]));
});

test.each([
  [
    "/app/grid.rb:12:in 'place': no side (KeyError)\nfrom /app/run.rb:3:in '<main>'",
    "KeyError",
    ["/app/run.rb", "/app/grid.rb"],
  ],
  [
    "Fatal error: Uncaught App\\Sealed: no in /Grid.php:12\n#0 /index.php(3): f()",
    "App\\Sealed",
    ["/index.php", "/Grid.php"],
  ],
  ['Fatal error: exception Not_found\nRaised at Grid.place in file "grid.ml", line 3', "Not_found", ["grid.ml"]],
])("%s has its type and frames", (log, type, files) => {
  expect(failuresIn(fenced(log))).toMatchObject([{ exception: { type }, frames: files.map((file) => ({ file })) }]);
});

describe("what the report is about", () => {
  const STACK = fenced(
    "#0  0x00007f01 in raise () from /lib/libc.so.6\n#1  grid::place\n      (this=0x10)\n      at /src/grid.cc:12",
  );
  const FLOOD = fenced("W20260301 10:00:00.000001 7 grid.cpp:12] Placing task expired for tile 1");

  test("a debugger's frames are a crash where the report says so, and a fragment otherwise", () => {
    const root = { text: "#1  grid::place (this=0x10) at /src/grid.cc:12" };
    expect(search(STACK, "Segfault on resize").failures).toMatchObject([{ root, standing: "cause" }]);
    expect(search(STACK, "It hangs").failures).toMatchObject([{ root, standing: "fragment" }]);
  });

  test("a warning is, where the title or the sentence before it says so", () => {
    expect(search(FLOOD, "Placing tasks keep expiring").failures).toMatchObject([{ standing: "quoted" }]);
    expect(search(`The log is flooded:\n${FLOOD}`).failures).toMatchObject([{ standing: "quoted" }]);
    expect(search(FLOOD, "How do I resize a grid?").failures).toEqual([]);
  });

  test("a short paste is, under a title that reports trouble", () => {
    const paste = fenced("Maximum call stack size exceeded");
    expect(search(paste, "Resizing fails").failures).toMatchObject([{ standing: "quoted" }]);
    expect(search(paste, "How deep may a grid be?").failures).toEqual([]);
  });

  test("but never beside a real failure", () => {
    const { failures } = search(`${FLOOD}\n${traceback("KeyError: 'rows'")}`, "Placing tasks keep expiring");
    expect(failures.map(({ root }) => root.text)).toEqual(["KeyError: 'rows'"]);
  });
});

test.each([
  fenced('if (n < 0) {\n  LOG(ERROR) << "cannot place " << n\n    << " is invalid";\n}', "cpp"),
  fenced('error!("failed to place {}", tile)', "rust"),
  fenced('logger.error(\n    f"cannot place {tile}"\n)', "python"),
  fenced('log.Fatalf("cannot place %s", tile)', "go"),
  fenced("Build succeeded.\n    0 Warning(s)\n    0 Error(s)"),
  fenced("Tests run: 12, Failures: 0, Errors: 0"),
  fenced("docker run \\\n  -e NCCL_DEBUG=ERROR \\\n  acme/grid"),
  fenced("size    count    time    error"),
  "| Test | Error | Time |\n|---|---|---|",
  "**Error message and stack trace**\n\n_No response_",
  "**Describe the error**\n\nIt is slow.",
  fenced("1a2b3c4 Handle the error when a tile cannot be placed"),
  fenced("fix(grid): cannot place a tile twice"),
  "Just built the grid from source and can't find the option that is in the manual.",
])("%j is no failure", (text) => expect(rootsIn(text)).toEqual([]));

test.each([
  "UserWarning: The grid was built without the fast path and therefore this operation\ncannot run on the device.",
  "CMake Warning at CMakeLists.txt:3 (message):\n  The tool ccache was asked for by the preset but the configuration step\n  could not find it.",
])("a fragment of a wrapped warning is a warning: %j", (log) => {
  expect(failuresIn(fenced(log))).toMatchObject([{ standing: "warning" }]);
});

test("an unfenced line that the reporter announces is the error, and a picture is not", () => {
  expect(rootsIn("I get this error:\n\nPlease start the daemon first")).toEqual(["Please start the daemon first"]);
  expect(rootsIn("I get this error:\n\n![a shot of it](https://example.org/a.png)")).toEqual([]);
});

describe("what came first", () => {
  test("a crash leads a later paste's error", () => {
    expect(rootsIn(`${fenced("Segmentation fault")}\nAlso:\n${fenced("error: no such tile")}`)[0]).toBe(
      "Segmentation fault",
    );
  });

  test("a complaint leads the errors that pass it on", () => {
    expect(rootsIn(fenced("failed to map the grid\nerror: could not start"))).toEqual(["failed to map the grid"]);
  });

  test("a kill after a worker's death is the winding down, and no sign of memory", () => {
    const died = "RuntimeError: Engine core initialization failed. See root cause above.";
    expect(rootsIn(fenced(`${traceback(died)}\nKilled`))[0]).toBe(died);
  });

  test("a warning of a known fault leads the error just after it", () => {
    const warning = "W: GPG error: https://example.org stable InRelease: NO_PUBKEY 0123456789ABCDEF";
    expect(rootsIn(fenced(`${warning}\nE: The repository 'https://example.org' is not signed.`))).toEqual([warning]);
  });

  test.each([
    "Failed to import ops with ModuleNotFoundError(\"No module named 'ops'\")",
    "libops.so: cannot open shared object file, falling back to the slow path",
  ])("%s is survived when a crash follows", (line) => {
    expect(rootsIn(`${fenced(line)}\nThen:\n${fenced(traceback("KeyError: 'rows'"))}`)).toEqual(["KeyError: 'rows'"]);
  });

  test.each([
    "sh: 1: nvcc: not found\nINFO falling back to prebuilt kernels",
    "ERROR upload failed: [Errno -2] Name or service not known, continuing",
    "W loader/dso.cc:64] libcudart.so.11.0: cannot open shared object file: No such file or directory",
  ])("%j is survived, however close the crash", (lines) => {
    expect(rootsIn(fenced(`${lines}\n${traceback("KeyError: 'rows'")}`))).toEqual(["KeyError: 'rows'"]);
  });

  test("a child's line explains a trace whose last copy it ends", () => {
    const trace = traceback("RuntimeError: no kernel was built");
    expect(rootsIn(fenced(`${trace}\n${trace}\nsh: 1: nvcc: not found`))).toEqual(["sh: 1: nvcc: not found"]);
  });

  test("a failed download leads the file that it did not leave", () => {
    const download = "curl: (6) Could not resolve host: dl.example.com";
    expect(rootsIn(fenced(`${download}\ntar: tool.tgz: Cannot open: No such file or directory`))[0]).toBe(download);
  });

  test("what a failed build did not make is no second problem", () => {
    const missing = "ImportError: /cache/ops.so: cannot open shared object file: No such file or directory";
    const failures = failuresIn(fenced(`/usr/bin/ld: cannot find -lgrid\n${traceback(missing)}`));
    expect(failures).toMatchObject([{ root: { number: 2 }, consequences: [missing] }]);
  });

  test("clean-up that fails in the same way does not lead", () => {
    const handling = "\n\nDuring handling of the above exception, another exception occurred:\n\n";
    const first = "RuntimeError: CUDA error: an illegal memory access was encountered";
    const second = "RuntimeError: CUDA error: CUDA-capable device(s) is/are busy or unavailable";
    expect(rootsIn(traceback(first) + handling + traceback(second))).toEqual([first]);
  });
});

test("past the limit on errors, a traceback and the log's end are still read, and the rest is said to be left out", () => {
  const flood = "error: no such tile\n".repeat(MAX_SIGHTINGS + 2000);
  const { failures, unread } = search(`${flood}${traceback("KeyError: 'rows'")}\n${flood}`);
  expect(failures[0].root.text).toBe("KeyError: 'rows'");
  expect(unread).toContain("10,000");
  expect(search(`${flood}$ run\nerror: the grid is sealed`).failures).toHaveLength(2);
  expect(search("error: no such tile\n".repeat(100)).unread).toBeNull();
});

test("a tool that gives up after retrying fails for the reason that it retried", () => {
  const retry = "WARNING: Retrying (Retry(total=0)) after connection broken: Temporary failure in name resolution";
  const end = "ERROR: Could not find a version that satisfies the requirement grid (from versions: none)";
  expect(search(fenced(`${retry}\n${end}`)).failures[0].root.text).toBe(retry);
  const recovered = Array.from({ length: 6 }, (_, at) => `Collecting tile${at}`).join("\n");
  expect(search(fenced(`${retry}\n${recovered}\n${end}`)).failures[0].root.text).toBe(end);
});
