import { execFile } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { readOutput } from "../../src/authoring/verdicts.js";
import { builtinCatalog } from "../../src/catalog/builtin.js";
import { triage } from "../../src/result/triage.js";
import type { Scenario } from "./scenarios.js";

const TIME_LIMIT_MS = 120_000;

interface Run {
  readonly failed: boolean;
  readonly output: string;
}

/** Provokes a fault, and follows the bot's advice as a reporter would. Throws at the first step that goes otherwise. */
export async function play(scenario: Scenario, folder: string, env: NodeJS.ProcessEnv): Promise<void> {
  for (const [name, text] of Object.entries({ "env.sh": "", ...scenario.files })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  const run = (script: string): Promise<Run> =>
    new Promise((resolve, reject) => {
      const options = { cwd: folder, env: { ...env, HOME: folder }, timeout: TIME_LIMIT_MS };
      execFile("bash", ["-c", `exec 2>&1 </dev/null; . ./env.sh; ${script}`], options, (error, output) =>
        // A time-out must not count as the failure that the scenario expects.
        error?.killed
          ? reject(new Error(`stopped after ${TIME_LIMIT_MS / 1000} s:\n$ ${script}\n${output}`))
          : resolve({ failed: error !== null, output }),
      );
    });
  const must = async (step: string, script: string, fail = false): Promise<string> => {
    const { failed, output } = await run(script);
    if (failed !== fail) throw new Error(`${step} ${failed ? "failed" : "did not fail"}:\n${output}`);
    return output;
  };

  await must("setup", `set -e; ${scenario.setup ?? ":"}`);
  const log = `\`\`\`\n${await must("provoke", scenario.provoke, true)}\n\`\`\``;
  const [finding] = triage({ body: log }).findings;
  if (finding?.signature !== scenario.signature) throw new Error(`the engine gave ${finding?.signature} for:\n${log}`);
  const check = finding.explanation?.check;
  if (!check) throw new Error("the advice has no check");
  const command = Object.entries(scenario.standIns).reduce(
    (text, [name, value]) => text.replaceAll(name, value),
    check,
  );
  const expectCheck = async (wanted: string): Promise<void> => {
    const { output } = await run(command);
    const result = readOutput(scenario.signature, log, output, builtinCatalog());
    if (result !== wanted)
      throw new Error(`wanted a check that ${wanted}, but this ${result}:\n$ ${command}\n${output}`);
  };

  await expectCheck("confirms");
  await must("repair", `set -e; ${scenario.repair}`);
  await must("provoke after the repair", scenario.provoke);
  await expectCheck("refutes");
}
