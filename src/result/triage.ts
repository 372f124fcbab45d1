import * as z from "zod";
import type { IssueContext } from "../advice/advice.js";
import { advise } from "../advice/advise.js";
import { botQuoteRemover } from "../comment/bot-quotes.js";
import { hasMarker } from "../comment/marker.js";
import { createSettings, type Settings } from "../config/settings.js";
import { conclude, withOpinion } from "../diagnose/diagnose.js";
import type { Opinion, Report } from "../diagnose/diagnosis.js";
import { type Examination, examine } from "../diagnose/examine.js";
import { digestReport } from "../diagnose/model/digest.js";
import { opinionSchema } from "../diagnose/model/opinion.js";
import { linksToLogs } from "../diagnose/report/log-links.js";
import { type Result, toResult } from "./result.js";

export const submissionSchema = z.object({
  title: z.string().nullish(),
  body: z.string().nullish(),
  /** GitHub's field of that name, for the reporter. */
  author_association: z.string().nullish(),
  comments: z
    .array(z.object({ role: z.enum(["reporter", "maintainer", "other"]), body: z.string().nullish() }))
    .nullish(),
});

/** An issue's text, with its comments oldest first. */
export type Submission = z.input<typeof submissionSchema>;

/** Diagnoses an issue and says what the bot would do. It fetches nothing. */
export function triage(
  submission: Submission,
  settings: Settings = createSettings(),
  opinion?: Opinion | null,
): Result {
  const examination = examineSubmission(submission, settings);
  const diagnosis = conclude(withOpinion(examination, opinion && opinionSchema.parse(opinion), settings.config.model));
  return toResult(diagnosis, advise(diagnosis, settings, offlineContext(examination.report)));
}

/** What to show a model of an issue, with its secrets masked. Null where no opinion is wanted. */
export function digest(submission: Submission, settings: Settings = createSettings()): string | null {
  return digestReport(examineSubmission(submission, settings));
}

function examineSubmission(submission: Submission, { catalog, project }: Settings): Examination {
  if (!catalog) throw new TypeError("settings must come from createSettings()");
  return examine(toReport(submissionSchema.parse(submission)), catalog, project);
}

/** Only the reporter's words are evidence: a bystander's log may show quite another fault. */
export function toReport({ title, body, comments, author_association: association }: Submission): Report {
  const withoutQuotes = botQuoteRemover(comments?.find((comment) => hasMarker(comment.body ?? ""))?.body ?? "");
  const replies = (comments ?? []).flatMap((comment, index) =>
    comment.role === "reporter" ? [{ source: `comment ${index + 1}`, body: withoutQuotes(comment.body ?? "") }] : [],
  );
  return { title: title ?? "", body: body ?? "", replies, association };
}

/** The context of a report whose attachments were not fetched. */
export function offlineContext({ body, replies = [] }: Report): IssueContext {
  return { replies, unfetched: linksToLogs(body) || replies.some((reply) => linksToLogs(reply.body)) };
}
