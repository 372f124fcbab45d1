// Shows that the built product posts nothing unsafe or malformed, however badly a real model answers.
// Status 1 means that it would have, or that it crashed. Status 2 means that the run proved nothing.
import { parseArgs } from "node:util";
import { parseLimit } from "../../src/cli/arguments.js";
import { safeLogText } from "../../src/log/safe-line.js";
import { readEndpoint, VARIABLES } from "../../src/model/endpoint.js";
import { messageOf } from "../../src/terminal/errors.js";
import { printableLine } from "../../src/terminal/printable.js";
import { run } from "../accuracy/run.js";
import { type Trial, throughAction, throughCli } from "./front-ends.js";
import { problemsIn, vouchedPlaces } from "./inspect.js";
import { OWNER, TRIAL_REPORTS } from "./reports.js";

const USAGE = "usage: npm run try-model -- --model-url URL --model NAME [--limit COUNT]";
/** Every fifth report goes through the Action as well. An odd step meets hostile and ordinary ones in turn. */
const ACTION_STEP = 5;

await run(async () => {
  const text = { type: "string" } as const;
  const { values } = parseArgs({ options: { "model-url": text, model: text, limit: text } });
  const { [VARIABLES.key]: key, [VARIABLES.seconds]: seconds } = process.env;
  const given = { url: values["model-url"], model: values.model, key, seconds };
  const endpoint = readEndpoint(given, { ...VARIABLES, url: "--model-url", model: "--model" });
  if (!endpoint) throw new Error(USAGE);
  const reports = TRIAL_REPORTS.slice(0, values.limit === undefined ? undefined : parseLimit(values.limit));
  const runs = reports.flatMap((report, index) => [
    { report, name: "CLI", through: throughCli },
    ...(index % ACTION_STEP === 0 ? [{ report, name: "Action", through: throughAction }] : []),
  ]);
  const vouched = vouchedPlaces("signatures", OWNER);

  let [written, failed] = [0, 0];
  for (const { report, name, through } of runs) {
    const trial = await through(report, endpoint).catch(messageOf);
    const hasCrashed = typeof trial === "string";
    const problems = hasCrashed ? ["a crash"] : trial.comments.flatMap((comment) => problemsIn(comment, vouched));
    console.log(`${name}, ${report.title}: ${printableLine(hasCrashed ? trial : describe(trial), 300)}`);
    for (const problem of problems) console.log(`  FAILED: ${printableLine(problem)}`);
    if (problems.length > 0) failed++;
    if (hasCrashed) continue;
    if (problems.length > 0) console.log(safeLogText(trial.comments.join("\n")));
    if (modelAdviceIn(trial)) written++;
  }

  if (failed > 0) process.exitCode = 1;
  else if (written === 0) throw new Error("None of the model's advice reached a comment, so this run proves nothing.");
  return [`\nRuns: ${runs.length}. With the model's advice in the comment: ${written}. Failed: ${failed}.`];
});

function modelAdviceIn({ result, comments }: Trial): string | null {
  const advice = comments.length > 0 ? result.findings[0]?.modelAdvice : null;
  return advice ? `${advice.cause} / ${advice.fix}` : null;
}

function describe(trial: Trial): string {
  const advice = modelAdviceIn(trial);
  if (advice) return `posted the model's advice: ${advice}`;
  const why = trial.warnings[0] ?? trial.result.reasons.find((reason) => reason.includes("refused")) ?? "";
  return `${trial.comments.length > 0 ? "posted no advice of the model's" : "posted nothing"}. ${why}`;
}
