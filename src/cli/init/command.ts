import { existsSync, statSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { CommandError, errorCode, fileError } from "../../terminal/errors.js";
import { standardOutput } from "../../terminal/output.js";
import { type Terminal, tell } from "../../terminal/terminal.js";
import { repositoryRoot } from "../checkout.js";
import { type Survey, surveyProject } from "./survey.js";
import { MODEL_INPUTS, WORKFLOW } from "./workflow.js";

const WORKFLOW_PATH = ".github/workflows/traceback-triage";
const CONFIG_PATH = ".github/traceback-triage";

const MODEL_CONFIG = `# The model writes the cause and the fix. With false, it only checks the catalogue's advice.
model:
  write: true
`;

const MODEL_STEPS = `Check that your model is good enough, with its key in TRIAGE_MODEL_KEY:
  traceback-triage model check --model-url URL --model NAME

Then give the workflow the same three values:
  gh variable set TRIAGE_MODEL_URL --body URL
  gh variable set TRIAGE_MODEL --body NAME
  gh secret set TRIAGE_MODEL_KEY
`;

export async function runInit(
  folder: string | undefined,
  { model = false }: { readonly model?: boolean },
  terminal: Terminal,
): Promise<void> {
  const root = folder ?? repositoryRoot(resolve());
  if (!existsSync(root) || !statSync(root).isDirectory()) throw new CommandError(`${root} is not a folder`);
  const survey = await surveyProject(root);
  for (const warning of survey.warnings) tell(terminal, `warning: ${warning}`);
  const lines = [
    await create(root, WORKFLOW_PATH, WORKFLOW, model ? MODEL_INPUTS : ""),
    await create(root, CONFIG_PATH, configText(survey), model ? `\n${MODEL_CONFIG}` : ""),
    "",
    ...(model ? [MODEL_STEPS] : []),
    "Before you commit, see what the bot would have said:",
    `  traceback-triage scan --repo OWNER/NAME --config ${CONFIG_PATH}.yml --limit 200 --output report.html`,
  ];
  await standardOutput(terminal).write(`${lines.join("\n")}\n`);
}

/** Creates `stem.yml` unless it is there under either of YAML's extensions, and says which happened. */
async function create(root: string, stem: string, text: string, modelLines: string): Promise<string> {
  const toAdd = modelLines && ` For a model, it needs these lines:\n${modelLines}`;
  const kept = (name: string): string => `Kept ${name}, which already exists.${toAdd}`;
  if (existsSync(join(root, `${stem}.yaml`))) return kept(`${stem}.yaml`);
  const path = join(root, `${stem}.yml`);
  await mkdir(dirname(path), { recursive: true }).catch((error: unknown) => {
    throw fileError("write", dirname(path), error);
  });
  try {
    await writeFile(path, text + modelLines, { flag: "wx" });
    return `Wrote ${stem}.yml.`;
  } catch (error) {
    if (errorCode(error) === "EEXIST") return kept(`${stem}.yml`);
    throw fileError("write", path, error);
  }
}

function configText({ packages, libraries }: Survey): string {
  const list = (key: string, names: readonly string[], example: string): string[] =>
    names.length > 0
      ? [`  ${key}:`, ...names.map((name) => `    - ${JSON.stringify(name)}`)]
      : [`  # ${key}: [${example}]`];
  return [
    "# Every key is optional. docs/configuration.md in traceback-triage lists them all.",
    "version: 1",
    "",
    "# The project's own code, besides what the repository's name suggests.",
    `${packages.length + libraries.length > 0 ? "" : "# "}project:`,
    ...list("packages", packages, "my_package"),
    ...list("libraries", libraries, "libmine"),
    ...list("images", [], "ghcr.io/owner/name"),
    "",
    "# A few lines on a defect whose cause is buried in a long log.",
    "brief: true",
    "",
    "# To ask for what a bug report lacks:",
    "# required:",
    "#   version: true",
    "#   sections: [Reproduction]",
    "",
    "# To start with labels alone:",
    "# comment: false",
    "# suggest-close: false",
    "",
  ].join("\n");
}
