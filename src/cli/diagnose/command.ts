import { advise } from "../../advice/advise.js";
import type { Model } from "../../model/client.js";
import { type Result, toResult } from "../../result/result.js";
import { renderSummary } from "../../result/summary.js";
import { offlineContext } from "../../result/triage.js";
import { CommandError } from "../../terminal/errors.js";
import { standardOutput } from "../../terminal/output.js";
import { printableJson } from "../../terminal/printable.js";
import { styleOf, type Terminal, tell } from "../../terminal/terminal.js";
import { inputName } from "../input/bytes.js";
import { readLogFile } from "../input/log-file.js";
import { asking, diagnoseWith, type ModelOptions, openModel } from "../model.js";
import { checkoutSettings } from "../settings.js";
import { explainInMarkdown } from "./explain.js";
import { renderText } from "./text.js";

export interface DiagnoseOptions extends ModelOptions {
  readonly repo?: string;
  readonly config?: string;
  readonly format: "text" | "markdown" | "json";
  readonly explain?: boolean;
}

// https://github.com/o/r/issues/1
const WEB_ADDRESS = /^https?:\/\//i;

export async function runDiagnose(
  source: string | undefined,
  options: DiagnoseOptions,
  terminal: Terminal,
): Promise<void> {
  if (source === undefined && terminal.stdin.isTTY) {
    throw new CommandError("say what to diagnose: a file, an issue's URL, or - to paste a log");
  }
  const model = await openModel(options, terminal.env);
  const result =
    source !== undefined && WEB_ADDRESS.test(source)
      ? await (await import("../remote/diagnose-url.js")).diagnoseUrl(source, options, model, terminal)
      : await diagnoseFile(source ?? "-", options, model, terminal);
  await standardOutput(terminal).write(render(result, options, terminal));
}

async function diagnoseFile(
  path: string,
  options: DiagnoseOptions,
  model: Model | undefined,
  terminal: Terminal,
): Promise<Result> {
  const settings = await checkoutSettings(options, terminal);
  const { text, unread } = await readLogFile(path, () => terminal.stdin);
  const report = { title: "", body: text, unread: unread ? [{ source: inputName(path), reason: unread }] : [] };
  const ask = model && asking(model, (warning) => tell(terminal, warning));
  const diagnosis = await diagnoseWith(ask, report, settings);
  return toResult(diagnosis, advise(diagnosis, settings, offlineContext(report)));
}

function render(result: Result, { format, explain = false }: DiagnoseOptions, terminal: Terminal): string {
  if (format === "json") return `${printableJson(result, 2)}\n`;
  if (format === "markdown") return renderSummary(result) + (explain ? explainInMarkdown(result) : "");
  return renderText(result, explain, styleOf(terminal));
}
