import type { LogFile, Report, Unread } from "../diagnosis.js";

/** For all the files of an issue together. GitHub keeps bodies and replies short itself. */
export const MAX_ATTACHED = 64 * 1024 * 1024;

/** The report with as much of its files as is read, earliest first, and with the rest listed as unread. */
export function withinLimit(report: Report): Report {
  const unread: Unread[] = [...(report.unread ?? [])];
  const limit = `the limit of ${MAX_ATTACHED / 1024 / 1024} Mi characters for an issue's files`;
  let left = MAX_ATTACHED;
  const fit = (files: readonly LogFile[] = []): LogFile[] =>
    files.map(({ name, text }) => {
      const end = text.length <= left ? text.length : text.slice(0, left).lastIndexOf("\n") + 1;
      if (end < text.length) unread.push({ source: name, reason: `${end === 0 ? "it" : "its end"} is past ${limit}` });
      left = end < text.length ? 0 : left - end;
      return { name, text: text.slice(0, end) };
    });
  const files = fit(report.files);
  const replies = report.replies?.map((reply) => ({ ...reply, files: fit(reply.files) }));
  return { ...report, files, replies, unread };
}
