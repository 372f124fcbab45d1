import type { Line } from "../../log/line.js";
import { sharesMessage } from "../identity/fingerprint.js";
import { GRADES, type Grade, isKnownFault, isPlainLine, messageKeyOf, outranks } from "../sighting.js";
import { NEAR_LINES } from "./first-cause.js";
import type { Group } from "./groups.js";

/** Nobody reads more distinct failures than this. */
export const MAX_FAILURES = 50;
/** The traceback of a logged message is sought among this many later errors. */
const MAX_ERRORS_BEFORE_TRACE = 50;

/** Merges the groups of all runs into distinct failures, and puts the one to read first in front. */
export function rank(groups: readonly Group[]): Group[] {
  const lastTrace = groups.findLast(({ lead }) => lead.grade === "cause" && lead.exception && lead.frames.length > 0);
  const isSurvived = (group: Group): boolean => lastTrace !== undefined && wasSurvived(group, lastTrace.lead.first);
  const place = (group: Group): number => Math.max(order(group), isSurvived(group) ? 1 : 0);
  const ordered = groups.toSorted((a, b) => place(a) - place(b));
  const distinct: { group: Group; messageKey: string }[] = [];
  for (const group of ordered) {
    const messageKey = messageKeyOf(group.lead);
    const same = distinct.find(
      (earlier) => sharesMessage(earlier.messageKey, messageKey) || bothCrashes(earlier.group, group),
    );
    const absorbing = same ?? (isFailureOfItsOwn(group.lead.grade) ? undefined : distinct[0]);
    if (absorbing) absorb(absorbing.group, group);
    else if (distinct.push({ group, messageKey }) >= MAX_FAILURES) break;
  }
  return distinct.map(({ group }) => withTrace(group));
}

/**
 * A logger often prints an exception's message alone, and its traceback later. The copy with the traceback then leads.
 */
function withTrace(group: Group): Group {
  const { lead, followers } = group;
  if (lead.frames.length || group.explains) return group;
  const messageKey = messageKeyOf(lead);
  const traced = followers
    .slice(0, MAX_ERRORS_BEFORE_TRACE)
    .find((other) => other.grade === "cause" && other.frames.length && sharesMessage(messageKeyOf(other), messageKey));
  return traced ? { lead: traced, followers: followers.map((other) => (other === traced ? lead : other)) } : group;
}

/**
 * Whether the program got past this failure: it is a plain line, well before the last traceback, and no wrapper follows
 * from it.
 */
function wasSurvived({ lead, explains, followers }: Group, trace: Line): boolean {
  const distance = trace.index - lead.root.index;
  const isEarlier = distance > (trace.block === lead.root.block ? NEAR_LINES : 0);
  return isEarlier && isPlainLine(lead) && !explains && followers.every(({ grade }) => grade !== "wrapper");
}

/**
 * The sort key: by grade, except that an unexplained crash ranks as a cause. The sort is stable, so among equals the
 * earliest leads.
 */
function order({ lead }: Group): number {
  if (lead.grade === "crash" && !isKnownFault(lead)) return 0;
  const isSurer = lead.grade === "quote" && isKnownFault(lead);
  return 2 * GRADES.indexOf(lead.grade) - (isSurer ? 1 : 0);
}

/**
 * Whether a failure of this grade is listed beside others. A weaker one is reported only if the log shows nothing
 * better.
 */
function isFailureOfItsOwn(grade: Grade): boolean {
  return outranks(grade, "complaint");
}

/**
 * Two crashes are taken for one, because the shell, a debugger and a signal handler each describe it in their own
 * words.
 */
function bothCrashes(a: Group, b: Group): boolean {
  return a.lead.grade === "crash" && b.lead.grade === "crash";
}

function absorb(into: Group, { lead, followers }: Group): void {
  into.followers.push(lead);
  for (const follower of followers) into.followers.push(follower);
}
