// usage: npm run bench -- [FILE.jsonl] [--only NAME]
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { builtinCatalog } from "../../src/catalog/builtin.js";
import { type Catalog, createCatalog } from "../../src/catalog/catalog.js";
import { signatureSchema } from "../../src/catalog/schema.js";
import { readLog } from "../../src/log/read.js";
import { runAction } from "../../test/fake-github/run-action.js";
import { startFakeGitHub } from "../../test/fake-github/server.js";
import { HOSTILE_BODIES } from "../../test/fuzz/hostile-bodies.js";
import { errorFlood, issueBody, issueRows, serverLog } from "./inputs.js";
import { inTurn, median, REPORT_USAGE, type Run, runNode, sideBySide, timeCall, timeNode, usageIn } from "./measure.js";
import { NO_HISTORY, RELEASE, releasedCli } from "./released.js";

const CLI = "dist/cli.js";
const FLOOD_BYTES = 24e6;

const { values, positionals } = parseArgs({ options: { only: { type: "string" } }, allowPositionals: true });
const folder = mkdtempSync(join(tmpdir(), "traceback-triage-bench-"));

function save(name: string, parts: Iterable<string>): string {
  const file = join(folder, name);
  writeFileSync(file, "");
  for (const part of parts) appendFileSync(file, part);
  return file;
}

const ms = (milliseconds: number): string => `${Math.round(milliseconds)} ms`;
const issues = positionals[0] ?? save("issues.jsonl", issueRows(1500));
const scanWith = (cli: string) => (): Run => runNode(cli, "scan", "--input", issues, "--format", "jsonl");

/** A missed goal also fails the run. */
function goal(measured: number, most: number, unit: string): string {
  if (measured > most) process.exitCode = 1;
  return `${measured > most ? "MISSES" : "meets"} the goal of ${most} ${unit}`;
}

const BENCHMARKS: Readonly<Record<string, () => Promise<string>>> = {
  async scan() {
    const released = releasedCli(folder);
    if (released === null) return `skipped: ${NO_HISTORY}`;
    const [ours, theirs] = await inTurn(7, scanWith(CLI), scanWith(released));
    const medianOf = (runs: Run[], figure: keyof Run): number => median(runs.map((run) => run[figure]));
    const ratioOf = (figure: keyof Run): number => medianOf(ours, figure) / medianOf(theirs, figure);
    const times = `${ms(medianOf(ours, "milliseconds"))} against ${ms(medianOf(theirs, "milliseconds"))}`;
    return [
      `${ratioOf("milliseconds").toFixed(2)} times as long as ${RELEASE} (${times})`,
      goal(ratioOf("milliseconds"), 1.1, "times"),
      `${ratioOf("cpuMilliseconds").toFixed(2)} times its processor time`,
      `${ratioOf("megabytes").toFixed(2)} times its memory`,
    ].join("; ");
  },

  async action() {
    const github = await startFakeGitHub();
    const repo = github.addRepo("example/server");
    const triageOne = async (): Promise<number> => {
      const issue = repo.openIssue({ title: "Server stops", body: issueBody(64_000, 2) });
      const run = await runAction(github, issue.opened());
      if (run.status !== 0 || issue.comments.length !== 1) throw new Error(`the Action did not comment:\n${run.log}`);
      // Otherwise each round would also diagnose all the earlier ones, in search of duplicates.
      issue.edit({ body: "" });
      return run.milliseconds;
    };
    const [action, bare] = await sideBySide(11, triageOne, () => timeNode("-e", "0")).finally(() => github.close());
    const above = action - bare;
    return `${ms(above)} above a bare node on a 64 KB issue (${ms(action)} against ${ms(bare)}); ${goal(above, 500, "ms")}`;
  },

  async "large-log"() {
    const diagnosing = (bytes: number): string[] => [CLI, "diagnose", save(`${bytes}.log`, [serverLog(bytes)])];
    const [large, small] = [diagnosing(25e6), diagnosing(2.5e6)];
    const [slow, quick] = await sideBySide(
      5,
      () => timeNode(...large),
      () => timeNode(...small),
    );
    const peak = Math.round(runNode(...large).megabytes);
    return [
      `25 MB in ${ms(slow)}, ${goal(slow, 3000, "ms")}`,
      `${peak} MB, ${goal(peak, 400, "MB")}`,
      `${(slow / quick).toFixed(1)} times the time of 2.5 MB, ${goal(slow / quick, 12, "times")}`,
    ].join("; ");
  },

  async "error-flood"() {
    const flood = [CLI, "diagnose", save("flood.log", [errorFlood(FLOOD_BYTES)])];
    const healthy = [CLI, "diagnose", save("healthy.log", [serverLog(FLOOD_BYTES)])];
    const [slow, quick] = await sideBySide(
      5,
      () => timeNode(...flood),
      () => timeNode(...healthy),
    );
    const [ratio, peak] = [slow / quick, Math.round(runNode(...flood).megabytes)];
    return `24 MB in ${ratio.toFixed(1)} times a healthy log's time, ${goal(ratio, 3, "times")}; ${peak} MB, ${goal(peak, 400, "MB")}`;
  },

  async "five-floods"() {
    const github = await startFakeGitHub();
    github.route("GET /user-attachments/files/{id}/flood.log", (_, param) => ({
      raw: errorFlood(FLOOD_BYTES, Number(param("id"))),
    }));
    const links = [1, 2, 3, 4, 5].map((id) => `${new URL(github.url).origin}/user-attachments/files/${id}/flood.log`);
    const issue = github.addRepo("example/server").openIssue({ title: "Jobs stop", body: links.join("\n") });
    const env = { NODE_OPTIONS: `--max-old-space-size=1024 --import=${encodeURI(REPORT_USAGE)}` };
    const run = await runAction(github, issue.opened(), { env }).finally(() => github.close());
    if (run.status !== 0 || !run.summary.includes("64 Mi"))
      throw new Error(`the Action did not read them:\n${run.log}`);
    const peak = Math.round(usageIn(run.log).megabytes);
    return `the Action on five such attachments in ${ms(run.milliseconds)} and ${peak} MB; ${goal(peak, 1000, "MB")}`;
  },

  async signatures() {
    const lines = readLog(serverLog(10e6)).lines.map(({ text }) => text);
    const matching = (catalog: Catalog) => (): number => timeCall(() => lines.map(catalog.recognise));
    const [many, few] = await sideBySide(9, matching(catalogOf(2000)), matching(catalogOf(200)));
    return `2,000 take ${(many / few).toFixed(2)} times as long as 200 (${ms(many)} against ${ms(few)}); ${goal(many / few, 1.5, "times")}`;
  },

  async backlog() {
    const file = save("backlog.jsonl", issueRows(20_000));
    const formats = ["jsonl", "csv", "text", "html"];
    const peaks = formats.map((format) => runNode(CLI, "scan", "--input", file, "--format", format).megabytes);
    const listed = peaks.map((peak, index) => `${formats[index]} ${Math.round(peak)} MB`).join(", ");
    return `peak memory for 20,000 issues: ${listed}; ${goal(Math.max(...peaks), 300, "MB")}`;
  },

  async hostile() {
    const times = Object.entries(HOSTILE_BODIES)
      .map(([name, body]) => ({
        name,
        took: timeNode(CLI, "diagnose", save("hostile.txt", [body]), "--format", "json"),
      }))
      .sort((a, b) => b.took - a.took);
    const slowest = times.slice(0, 3).map(({ name, took }) => `${name} ${ms(took)}`);
    return `the slowest of ${times.length} bodies of 256 KiB, whole process: ${slowest.join(", ")}; ${goal(times[0]?.took ?? 0, 1000, "ms")}`;
  },
};

/** 200 built-in signatures, then made-up ones whose words are drawn from the built-in titles. */
function catalogOf(size: number): Catalog {
  const real = builtinCatalog().signatures.slice(0, 200);
  const words = [...new Set(real.flatMap(({ title }) => title.match(/[a-z]{3,20}/g) ?? []))];
  const made = Array.from({ length: size - real.length }, (_, n) => {
    const phrase = [7, 131, 977, 4099].map((step) => words[(n * step + (n >> 3)) % words.length]).join(" ");
    const signature = { id: `made/n${n}`, kind: "usage", title: phrase, cause: phrase, fix: phrase };
    return signatureSchema.parse({ ...signature, patterns: `${phrase} (?P<name>\\w+)` });
  });
  return createCatalog([...real, ...made]);
}

try {
  console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}`);
  const chosen = Object.entries(BENCHMARKS).filter(([name]) => !values.only || name === values.only);
  if (chosen.length === 0) throw new Error(`--only takes one of ${Object.keys(BENCHMARKS).join(", ")}`);
  for (const [name, run] of chosen) console.log(`${name.padEnd(11)} ${await run()}`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
