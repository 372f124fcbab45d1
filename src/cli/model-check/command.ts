// `model check`: says whether a model is good enough to write advice, only to check it, or for neither.
import { CONCURRENCY } from "../../model/batch.js";
import { VARIABLES } from "../../model/endpoint.js";
import type { ModelError } from "../../model/error.js";
import { CommandError } from "../../terminal/errors.js";
import { standardOutput } from "../../terminal/output.js";
import { EXIT, interruptibly, styleOf, type Terminal, tell } from "../../terminal/terminal.js";
import { type ModelOptions, openModel } from "../model.js";
import { askAll } from "./ask.js";
import { recommend } from "./recommend.js";
import { SAMPLE_REPORTS } from "./reports/all.js";
import { renderCheck } from "./text.js";

const PROGRESS_INTERVAL_MS = 10_000;

export async function runModelCheck(options: ModelOptions, terminal: Terminal): Promise<void> {
  const { env } = terminal;
  const { modelUrl = env[VARIABLES.url], model: name = env[VARIABLES.model] } = options;
  const model = await openModel({ modelUrl, model: name }, env);
  if (!model) {
    throw new CommandError(
      `say which model to check: --model-url URL --model NAME, or ${VARIABLES.url} and ${VARIABLES.model}`,
    );
  }
  const total = SAMPLE_REPORTS.length;
  const startedAt = Date.now();
  let toldAt = startedAt;
  const tellProgress = (count: number): void => {
    if (Date.now() - toldAt < PROGRESS_INTERVAL_MS) return;
    toldAt = Date.now();
    tell(terminal, `So far: ${count} of ${total}.`);
  };

  await interruptibly(terminal, async (signal) => {
    tell(terminal, `Asking ${model.name} about ${total} sample reports, ${CONCURRENCY} at a time.`);
    const { graded, fault } = await askAll(SAMPLE_REPORTS, model, signal, tellProgress);
    if (signal.aborted) return tell(terminal, `The check was interrupted after ${graded.length} of ${total} reports.`);
    if (fault) throw new CommandError(faultMessage(fault));
    const result = { graded, total, tokens: model.tokens, seconds: (Date.now() - startedAt) / 1000 };
    if (recommend(graded) === "neither") terminal.exitCode = EXIT.failed;
    await standardOutput(terminal).write(renderCheck(result, styleOf(terminal)));
  });
}

function faultMessage({ message }: ModelError): string {
  const hint = message.includes("no answer within") ? ` ${VARIABLES.seconds} sets how long to wait.` : "";
  return `${message}.${hint} The check could not finish, which says nothing about how good the model is.`;
}
