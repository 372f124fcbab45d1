import { shorten } from "../../log/shorten.js";
import type { LogFile, Report, Unread } from "../diagnosis.js";

/** The most characters that are read of all the files of an issue together. GitHub limits bodies and replies itself. */
export const MAX_ATTACHED = 64 * 1024 * 1024;

/** Cuts the report's files down to `MAX_ATTACHED`, earliest first, and lists what was left out as unread. */
export function withinLimit(report: Report): Report {
  const unread: Unread[] = [...(report.unread ?? [])];
  const limit = `the limit of ${MAX_ATTACHED / 1024 / 1024} Mi characters for an issue's files`;
  let left = MAX_ATTACHED;
  const fit = (files: readonly LogFile[] = []): LogFile[] =>
    files.map(({ name, text }) => {
      const room = left;
      left = Math.max(0, room - text.length);
      if (text.length <= room) return { name, text };
      unread.push({ source: name, reason: `${room === 0 ? "it" : "its middle"} is past ${limit}` });
      return { name, text: room === 0 ? "" : shorten(text, room) };
    });
  const files = fit(report.files);
  const replies = report.replies?.map((reply) => ({ ...reply, files: fit(reply.files) }));
  return { ...report, files, replies, unread };
}
