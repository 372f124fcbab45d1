import { existsSync, statSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { choosePages, chooseTemplates } from "../../project-docs/choose.js";
import { type ProposedRequired, proposeRequired } from "../../project-docs/required.js";
import { CommandError, errorCode, fileError } from "../../terminal/errors.js";
import { standardOutput } from "../../terminal/output.js";
import { printableJson } from "../../terminal/printable.js";
import { type Terminal, tell } from "../../terminal/terminal.js";
import { remoteName, repositoryRoot } from "../checkout.js";
import { checkoutSource } from "../input/checkout-files.js";
import { type Survey, surveyProject } from "./survey.js";
import { MODEL_INPUTS, WORKFLOW } from "./workflow.js";

const WORKFLOW_PATH = ".github/workflows/traceback-triage";
const CONFIG_PATH = ".github/traceback-triage";

const MODEL_CONFIG = `# The model writes the cause and the fix. With false, it only checks the catalogue's advice.
model:
  write: true
`;

const REQUIRED_BY_FORM = "# What your issue form requires. The bot asks for it when a bug report lacks it.\n";

const REQUIRED_EXAMPLE = `# To ask for what a bug report lacks:
# required:
#   version: true
#   sections: [Reproduction]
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
  const { pages, required } = await surveyFiles(root, survey, terminal);
  const lines = [
    await create(root, WORKFLOW_PATH, WORKFLOW, model ? MODEL_INPUTS : ""),
    await create(root, CONFIG_PATH, configText(survey, required), model ? `\n${MODEL_CONFIG}` : ""),
    "",
    ...(required
      ? [`With this in its config, the bot asks for what your issue form requires:\n${requiredText(required)}`]
      : []),
    ...(pages.length > 0 ? [`It links to these pages when they quote an error:\n  ${pages.join("\n  ")}\n`] : []),
    ...(model ? [MODEL_STEPS] : []),
    "Before you commit, see what the bot would have said:",
    `  traceback-triage scan --repo OWNER/NAME --config ${CONFIG_PATH}.yml --limit 200 --output report.html`,
  ];
  await standardOutput(terminal).write(`${lines.join("\n")}\n`);
}

/** Creates `stem.yml` unless it is there under either of YAML's extensions, and says which happened. */
async function create(root: string, stem: string, text: string, modelLines: string): Promise<string> {
  const where = stem === WORKFLOW_PATH ? "under the step's `with:`" : "at its end";
  const toAdd = modelLines && ` For a model, it needs these lines ${where}:\n${modelLines}`;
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

/** The troubleshooting pages that the bot will find, and what the form for bugs requires. */
async function surveyFiles(
  root: string,
  { packages }: Survey,
  terminal: Terminal,
): Promise<{ pages: string[]; required: ProposedRequired | null }> {
  const source = checkoutSource(root, true);
  const listed = await source.list();
  const forms = await Promise.all(
    chooseTemplates(listed).map(async (path) => ({ path, text: await source.read(path).catch(() => "") })),
  );
  const repo = await remoteName(root, terminal.env);
  const names = [...packages, basename(resolve(root)), ...(repo?.split("/").slice(1) ?? [])];
  return { pages: choosePages(listed), required: proposeRequired(forms, names) };
}

/** JSON is valid YAML, and quotes whatever a form's labels hold. */
function requiredText(required: ProposedRequired): string {
  const lines = Object.entries(required).map(([key, value]) => `  ${key}: ${printableJson(value)}\n`);
  return `required:\n${lines.join("")}`;
}

function configText({ packages, libraries }: Survey, required: ProposedRequired | null): string {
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
    required ? REQUIRED_BY_FORM + requiredText(required) : REQUIRED_EXAMPLE,
    "# To start with labels alone:",
    "# comment: false",
    "# suggest-close: false",
    "",
  ].join("\n");
}
