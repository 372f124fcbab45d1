import fc from "fast-check";
import { expect, test } from "vitest";
import { createSettings } from "../../src/config/settings.js";
import { triage } from "../../src/result/triage.js";
import { failuresIn, SAMPLES, traceback } from "./samples.js";

const RUNS = { seed: 20_261_225, numRuns: 400 };
const eachLine = (change) => (text) => text.split("\n").map(change).join("\n");
const prefixed = (prefix) => eachLine((line) => prefix + line);

const prefix = fc.constantFrom(
  "(Worker_TP1 pid=77) ",
  "(RayWorkerWrapper pid=9, ip=192.0.2.1) ",
  "ERROR 05-21 02:40:18 [core.py:962] ",
  "[2025-08-20 12:50:18 DP0 TP1] ",
  "[rank3]: ",
  "[1,2]<stderr>:",
  "12: ",
  "server-1  | ",
  "[pod/server-0/main] ",
  "#8 12.34 ",
  "Jun 19 14:47:53 gpu1 python[720]: ",
  "2025-05-21T20:52:52.4358267Z ",
);

const colour = fc.constantFrom(
  (text) => text,
  eachLine((line) => `\x1b[1;31m${line}\x1b[0m`),
  eachLine((line) => `[1;31m${line}[0m`),
  eachLine((line) => `^[[31m${line}^[[0m^M`),
  eachLine((line) => line.trimStart()),
  (text) => text.replaceAll(" ", "\u00a0"),
);

const wrapping = fc.constantFrom(
  (text) => text,
  (text) => `\`\`\`shell\n${text}\n\`\`\``,
  (text) => `\`\`\`\n${text}`,
  (text) => `### Relevant log output\n\n${text}\n\n### Anything else\n\n_No response_`,
  (text) => `<details><summary>Log</summary>\n\n\`\`\`\n${text}\n\`\`\`\n</details>`,
  (text) => `<pre>\n${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;")}\n</pre>`,
  (text) => `启动的时候出现下面的问题：\n\n${text}\n\n请问怎么解决？`,
  eachLine((line) => `> ${line}`),
  eachLine((line) => JSON.stringify({ log: `${line}\n`, stream: "stderr", time: "2025-05-21T20:52:52Z" })),
);

const noise = fc.subarray([
  "INFO 05-21 02:40:01 [loader.py:12] Loading weights took 3.1 seconds",
  "WARNING 05-21 02:40:02 [ops.py:5] Failed to import the fast path, using the slow one",
  "2024-05-10 11:33:15.185131: W tensorflow/py_utils.cc:38] TF-TRT Warning: Could not find TensorRT",
  "E0510 11:33:15.185131 7 cuda_fft.cc:485] Unable to register cuFFT factory: already registered",
  "Loading: 100%|██████████| 4/4 [00:02<00:00,  1.52it/s]",
]);

const identity = (text) => failuresIn(text).map(({ root, fingerprint }) => [root.text, fingerprint]);
const sample = fc.constantFrom(...SAMPLES.map(({ log }) => log));

test("prefixes, colour, wrapping, line endings and noise change neither root cause nor fingerprint", () => {
  const damage = fc.tuple(fc.array(prefix, { maxLength: 3 }), colour, wrapping, noise, fc.boolean());
  fc.assert(
    fc.property(sample, damage, (log, [prefixes, paint, wrap, before, crlf]) => {
      const text = wrap(paint([...before, prefixed(prefixes.join(""))(log)].join("\n")));
      expect(identity(crlf ? text.replaceAll("\n", "\r\n") : text)).toEqual(identity(log));
    }),
    RUNS,
  );
});

test("repeated ranks, in turn or interleaved, change neither", () => {
  fc.assert(
    fc.property(sample, fc.integer({ min: 2, max: 8 }), fc.boolean(), (log, count, interleaved) => {
      const ranks = Array.from({ length: count }, (_, rank) => prefixed(`[rank${rank}]: `)(log).split("\n"));
      const lines = interleaved ? ranks[0].flatMap((_, at) => ranks.map((rank) => rank[at])) : ranks.flat();
      expect(identity(lines.join("\n"))).toEqual(identity(log));
    }),
    RUNS,
  );
});

test("a bare cause beside any rank's copy of a trace leads, in whatever order the ranks print", () => {
  const CAUSE = "sh: 1: nvcc: not found";
  const trace = traceback("RuntimeError: the kernel image is empty").split("\n");
  const turns = fc.integer({ min: 2, max: 6 }).chain((count) => {
    const inTurn = Array.from({ length: count * trace.length }, (_, at) => Math.floor(at / trace.length));
    return fc.oneof(fc.constant(inTurn), fc.shuffledSubarray(inTurn, { minLength: inTurn.length }));
  });
  const naming = fc.constantFrom(
    (rank) => `(Worker pid=4${rank}) `,
    (rank) => `[rank${rank}]: `,
    (rank) => `gpu01${rank}: `,
  );
  fc.assert(
    fc.property(turns, naming, fc.nat(), (ranks, name, position) => {
      const printed = [];
      const lines = ranks.map((rank) => {
        printed[rank] = (printed[rank] ?? -1) + 1;
        return name(rank) + trace[printed[rank]];
      });
      lines.splice(position % (lines.length + 1), 0, CAUSE);
      expect(failuresIn(lines.join("\n"))).toMatchObject([{ root: { text: CAUSE }, consequences: [trace.at(-1)] }]);
    }),
    RUNS,
  );
});

test("no string makes the engine throw, and a root cause is always one line of the text", () => {
  const settings = createSettings({ repo: "example/tiles" });
  const fragment = fc.constantFrom(
    ...SAMPLES.flatMap(({ log }) => log.split("\n")),
    "```",
    "> ",
    "\n",
    "\r",
    "\\n",
    "\0",
  );
  const spliced = fc.array(fc.oneof(fragment, fc.string({ unit: "binary" })), { maxLength: 30 });
  fc.assert(
    fc.property(spliced, fc.constantFrom("", " ", "\n"), (parts, glue) => {
      const body = parts.join(glue);
      for (const { rootCause } of triage({ title: "", body }, settings).findings) {
        expect(rootCause.text).toMatch(/^[^\n\r]+$/);
        expect(rootCause.line).toBeLessThanOrEqual(body.split(/[\n\r]/).length);
      }
    }),
    RUNS,
  );
});
