import { InvalidArgumentError } from "commander";
import { REPO_NAME } from "../input/values.js";

// 2026-03-01 or 2026-03-01T12:00:00Z
const ISO_DATE = /^(\d{4}-\d\d-\d\d)(?:T\d\d:\d\d(?::\d\d(?:\.\d{1,3})?)?(Z|[+-]\d\d:\d\d)?)?$/;
// 90d
const DAYS_AGO = /^(\d{1,5})d$/;
const DAY_MS = 86_400_000;

export function parseRepo(text: string): string {
  if (!REPO_NAME.test(text)) throw new InvalidArgumentError("Write it as OWNER/NAME.");
  return text;
}

export function parseLimit(text: string): number {
  const limit = Number(text);
  if (!Number.isSafeInteger(limit) || limit < 1) throw new InvalidArgumentError("Give a whole number, 1 or more.");
  return limit;
}

/** To ISO 8601. A date or time without a zone is in UTC, as GitHub's are. */
export function parseSince(text: string): string {
  const days = DAYS_AGO.exec(text)?.[1];
  if (days) return new Date(Date.now() - Number(days) * DAY_MS).toISOString();
  const [, day = "", zone] = ISO_DATE.exec(text) ?? [];
  const time = Date.parse(text === day || zone ? text : `${text}Z`);
  // Date.parse reads 30 February as a day in March.
  if (Number.isNaN(time) || !new Date(day).toJSON()?.startsWith(day)) {
    throw new InvalidArgumentError("Give a date such as 2026-03-01, or a number of days such as 90d.");
  }
  return new Date(time).toISOString();
}

/** For an option that may be repeated, or list its values with commas. */
export function collectList(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...text.split(",").flatMap((item) => item.trim() || [])];
}
