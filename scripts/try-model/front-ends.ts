// Runs one report through the built CLI or the built Action, with every threshold at zero.
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import * as z from "zod";
import { type Endpoint, VARIABLES } from "../../src/model/endpoint.js";
import { runAction } from "../../test/fake-github/run-action.js";
import { startFakeGitHub } from "../../test/fake-github/server.js";
import type { TrialReport } from "./reports.js";

/** However unsure the model is, its words are posted unless a guard stops them. */
const CONFIG = `attachments: false
model: { write: true, screenshots: false, lead: 0, advise: 0, blame: 0, close: 0, sure-to-advise: 0, sure-to-close: 0 }
`;

const resultSchema = z.object({
  comment: z.string().nullable(),
  reasons: z.string().array(),
  findings: z.object({ modelAdvice: z.object({ cause: z.string(), fix: z.string() }).nullable() }).array(),
});

export interface Trial {
  readonly result: z.output<typeof resultSchema>;
  /** What would be posted, or was posted on the fake GitHub. */
  readonly comments: readonly string[];
  /** The front end's warnings, such as why the model gave no answer. */
  readonly warnings: readonly string[];
}

export async function throughCli({ repo, title, body }: TrialReport, { url, model }: Endpoint): Promise<Trial> {
  const folder = mkdtempSync(join(tmpdir(), "try-model-"));
  const [config, issue] = [join(folder, "config.yml"), join(folder, "issue.md")];
  try {
    writeFileSync(config, CONFIG);
    writeFileSync(issue, `${title}\n\n${body}`);
    const flags = ["--repo", repo, "--config", config, "--model-url", url, "--model", model, "--format", "json"];
    const { stdout, stderr } = await promisify(execFile)(process.execPath, [
      "dist/cli.js",
      "diagnose",
      issue,
      ...flags,
    ]);
    const result = resultSchema.parse(JSON.parse(stdout));
    return { result, comments: result.comment === null ? [] : [result.comment], warnings: warningsIn(stderr) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function throughAction({ repo, title, body }: TrialReport, endpoint: Endpoint): Promise<Trial> {
  const github = await startFakeGitHub();
  try {
    const issue = github
      .addRepo(repo, { files: { ".github/traceback-triage.yml": CONFIG } })
      .openIssue({ title, body });
    const inputs = { "model-url": endpoint.url, model: endpoint.model, "model-key": endpoint.key ?? "" };
    const env = { [VARIABLES.seconds]: String(endpoint.seconds ?? "") };
    const { status, log, outputs } = await runAction(github, issue.opened(), { inputs, env });
    const warnings = warningsIn(log);
    // The whole log is not shown, because the line that masks the key holds it.
    if (status !== 0) throw new Error(`the Action ended with status ${status}. ${warnings.join(" ")}`);
    const result = resultSchema.parse(JSON.parse(outputs.diagnosis ?? ""));
    return { result, comments: issue.comments.map((comment) => comment.body), warnings };
  } finally {
    await github.close();
  }
}

function warningsIn(log: string): string[] {
  return log.split("\n").filter((line) => ["warning:", "::warning", "::error"].some((start) => line.startsWith(start)));
}
