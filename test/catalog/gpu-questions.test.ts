// The GPU packs' questions must not be asked once the report answers them. A signature's examples cannot test that.
import { expect, test } from "vitest";
import { triage } from "../../src/result/triage.js";

const commentOn = (words, ...log) =>
  triage({ title: "It fails", body: [words, "```", ...log, "```"].join("\n") }).comment ?? "";

const CUDA = [
  "RuntimeError: CUDA error: an illegal memory access was encountered",
  "For debugging consider passing CUDA_LAUNCH_BLOCKING=1",
];
const HIP = [
  "RuntimeError: HIP error: an illegal memory access was encountered",
  "For debugging consider passing AMD_SERIALIZE_KERNEL=3",
];
const RUNNER = "Error: llama runner process has terminated: exit status 2";

test("a blocking run is asked for although PyTorch's own hint names the variable", () => {
  expect(commentOn("", ...CUDA)).toContain("again with `CUDA_LAUNCH_BLOCKING=1`");
  expect(commentOn("", ...HIP)).toContain("AMD_SERIALIZE_KERNEL=3 AMD_LOG_LEVEL=3");
  expect(commentOn("", ...HIP)).not.toContain("CUDA_LAUNCH_BLOCKING");
});

test.each([
  ["", "$ CUDA_LAUNCH_BLOCKING=1 python serve.py"],
  ["", 'os.environ["CUDA_LAUNCH_BLOCKING"] = "1"'],
  ["This is with `CUDA_LAUNCH_BLOCKING=1`.", ""],
  ["Setting CUDA_LAUNCH_BLOCKING=1 gives the same.", ""],
])("a blocking run is not asked for again: %s%s", (words, line) => {
  expect(commentOn(words, line, ...CUDA)).not.toContain("again with");
});

test("a blocking run is still asked for if the reporter set the variable to 0", () => {
  expect(commentOn("", "$ CUDA_LAUNCH_BLOCKING=0 python serve.py", ...CUDA)).toContain("again with");
});

test("Ollama's server log is asked for only while it is missing", () => {
  expect(commentOn("", RUNNER)).toContain("server's log");
  const log = 'time=2025-01-01T10:00:00.000Z level=INFO source=server.go:405 msg="starting llama server"';
  expect(commentOn("", log, RUNNER)).not.toContain("server's log");
});
