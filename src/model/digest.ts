import { createSettings, type Settings } from "../config/settings.js";
import type { Submission } from "../result/submission.js";
import { checkedReport, questionOn } from "../result/triage.js";
import { opinionPrompt } from "./prompts.js";

/** What to show a model of an issue, with its secrets masked and its sources numbered. Null where no opinion is wanted. */
export function digest(submission: Submission, settings: Settings = createSettings()): string | null {
  const asked = questionOn(checkedReport(submission, settings), settings);
  return asked && opinionPrompt(asked.question, asked.sources).text;
}
