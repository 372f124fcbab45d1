import { diagnoseIssue } from "../../github/diagnose-issue.js";
import type { Model } from "../../model/client.js";
import { asSentence, type Reason } from "../../reasons/reason.js";
import type { Result } from "../../result/result.js";
import { type Terminal, tell } from "../../terminal/terminal.js";
import { asCommandError, connect, settingsOf } from "./connection.js";
import { apiUrlOf, parseIssueUrl } from "./server.js";

/** Reads one issue with its thread and attachments. It writes nothing. */
export async function diagnoseUrl(
  url: string,
  options: { readonly repo?: string; readonly config?: string },
  model: Model | undefined,
  terminal: Terminal,
): Promise<Result> {
  const issue = parseIssueUrl(url, apiUrlOf(terminal.env));
  const connection = await connect(terminal);
  try {
    const settings = await settingsOf(options.repo ?? issue.repo, options.config, connection, terminal);
    const warn = (warning: Reason): void => tell(terminal, `warning: ${asSentence(warning)}`);
    return await diagnoseIssue(connection.octokit, issue, { settings, fetch: connection.fetch, model, warn });
  } catch (error) {
    throw asCommandError(error, `${issue.repo}#${issue.number}`, connection);
  }
}
