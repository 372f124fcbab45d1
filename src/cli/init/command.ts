import { existsSync, statSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { CommandError, errorCode, fileError } from "../../terminal/errors.js";
import { standardOutput } from "../../terminal/output.js";
import { type Terminal, tell } from "../../terminal/terminal.js";
import { repositoryRoot } from "../checkout.js";
import { type Survey, surveyProject } from "./survey.js";
import { WORKFLOW } from "./workflow.js";

const WORKFLOW_PATH = ".github/workflows/traceback-triage";
const CONFIG_PATH = ".github/traceback-triage";

export async function runInit(folder: string | undefined, terminal: Terminal): Promise<void> {
  const root = folder ?? repositoryRoot(resolve());
  if (!existsSync(root) || !statSync(root).isDirectory()) throw new CommandError(`${root} is not a folder`);
  const survey = await surveyProject(root);
  for (const warning of survey.warnings) tell(terminal, `warning: ${warning}`);
  const lines = [
    await create(root, WORKFLOW_PATH, WORKFLOW),
    await create(root, CONFIG_PATH, configText(survey)),
    "",
    "Before you commit, see what the bot would have said:",
    `  traceback-triage scan --repo OWNER/NAME --config ${CONFIG_PATH}.yml --limit 200 --output report.html`,
  ];
  await standardOutput(terminal).write(`${lines.join("\n")}\n`);
}

/** Creates `stem.yml` unless it is there under either of YAML's extensions, and says which happened. */
async function create(root: string, stem: string, text: string): Promise<string> {
  if (existsSync(join(root, `${stem}.yaml`))) return `Kept ${stem}.yaml, which already exists.`;
  const path = join(root, `${stem}.yml`);
  await mkdir(dirname(path), { recursive: true }).catch((error: unknown) => {
    throw fileError("write", dirname(path), error);
  });
  try {
    await writeFile(path, text, { flag: "wx" });
    return `Wrote ${stem}.yml.`;
  } catch (error) {
    if (errorCode(error) === "EEXIST") return `Kept ${stem}.yml, which already exists.`;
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
