import { readFile, stat } from "node:fs/promises";
import { advise } from "../../advice/advise.js";
import { repositoryUrlOf } from "../../diagnose/ownership/addresses.js";
import type { Model } from "../../model/client.js";
import { asDataUrl, MAX_PICTURE_BYTES } from "../../model/pictures.js";
import { createProjectDiagnoser } from "../../project-files/diagnoser.js";
import { sourceFinder } from "../../project-files/sources.js";
import { type Result, toResult } from "../../result/result.js";
import { offlineContext } from "../../result/submission.js";
import { renderSummary } from "../../result/summary.js";
import { CommandError } from "../../terminal/errors.js";
import { standardOutput } from "../../terminal/output.js";
import { printableJson } from "../../terminal/printable.js";
import { styleOf, type Terminal, tell } from "../../terminal/terminal.js";
import { inputName } from "../input/bytes.js";
import { readLogFile } from "../input/log-file.js";
import { asking, diagnoseWith, type ModelOptions, openModel } from "../model.js";
import { checkoutFilesLoader, checkoutSettings } from "../settings.js";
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

/** A picture file is diagnosed as an issue that holds nothing else. */
const PICTURE_REPORT = "I get this error:\n\n![screenshot](screenshot)";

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
  const ask = model && asking(model, (warning) => tell(terminal, warning));
  const picture = await readPicture(path);
  const { write, screenshots, withholdOnly } = settings.config.model;
  if (picture && !(ask && write && screenshots && !withholdOnly)) {
    throw new CommandError(
      `${path} is a picture: give the log as text, or a model with \`model: { write: true }\` in config`,
    );
  }
  const { text, unread } = picture
    ? { text: PICTURE_REPORT, unread: null }
    : await readLogFile(path, () => terminal.stdin);
  const report = { title: "", body: text, unread: unread ? [{ source: inputName(path), reason: unread }] : [] };
  const { config, project } = settings;
  const diagnoser = createProjectDiagnoser(settings, checkoutFilesLoader(config, terminal));
  const repositoryUrl = repositoryUrlOf(project.repo, null, terminal.env.GITHUB_SERVER_URL);
  const diagnosis = await diagnoseWith(ask, report, {
    settings,
    diagnose: diagnoser.diagnose,
    findSources: sourceFinder({ config, title: "", repositoryUrl, docs: () => diagnoser.files().docs }),
    loadPictures: picture ? async () => [picture] : undefined,
  });
  const docs = diagnoser.files().docs?.match(diagnosis, repositoryUrl);
  return toResult(diagnosis, advise(diagnosis, settings, { ...offlineContext(report), docs }));
}

/** The file as a data URL, or null if it is not a picture that can be sent. Reading it as a log names any other problem. */
async function readPicture(path: string): Promise<string | null> {
  const file = path === "-" ? null : await stat(path).catch(() => null);
  return file?.isFile() && file.size <= MAX_PICTURE_BYTES ? readFile(path).then(asDataUrl, () => null) : null;
}

function render(result: Result, { format, explain = false }: DiagnoseOptions, terminal: Terminal): string {
  if (format === "json") return `${printableJson(result, 2)}\n`;
  if (format === "markdown") return renderSummary(result) + (explain ? explainInMarkdown(result) : "");
  return renderText(result, explain, styleOf(terminal));
}
