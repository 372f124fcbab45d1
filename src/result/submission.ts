// An issue given as plain data, by the library's caller or in a file.

import * as z from "zod";
import type { IssueContext } from "../advice/advice.js";
import { botQuoteRemover } from "../comment/bot-quotes.js";
import { hasMarker } from "../comment/marker.js";
import type { Report } from "../diagnose/diagnosis.js";
import { linksToLogs } from "../diagnose/report/log-links.js";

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
