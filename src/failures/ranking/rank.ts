import type { Line } from "../../log/line.js";
import { sharesMessage } from "../identity/fingerprint.js";
import { GRADES, type Grade, gistOf, isKnownFault, isLoose, outranks } from "../sighting.js";
import type { Group } from "./causes.js";
import { BESIDE } from "./first-cause.js";

/** More distinct failures than anyone would read. */
export const MAX_FAILURES = 50;
/** How many errors after a bare message its traceback may come. */
const TRACE_REACH = 50;

/** Merges the groups of all runs into distinct failures, and puts the one to read first in front. */
export function rank(groups: readonly Group[]): Group[] {
  const lastTrace = groups.findLast(({ lead }) => lead.grade === "cause" && lead.exception && lead.frames.length > 0);
  const passed = (group: Group): boolean => lastTrace !== undefined && wasPassed(group, lastTrace.lead.first);
  const place = (group: Group): number => Math.max(order(group), passed(group) ? 1 : 0);
  const ordered = groups.toSorted((a, b) => place(a) - place(b));
  const distinct: { group: Group; gist: string }[] = [];
  for (const group of ordered) {
    const gist = gistOf(group.lead);
    const same = distinct.find((earlier) => sharesMessage(earlier.gist, gist) || bothCrashes(earlier.group, group));
    const absorbing = same ?? (isFailureOfItsOwn(group.lead.grade) ? undefined : distinct[0]);
    if (absorbing) absorb(absorbing.group, group);
    else if (distinct.push({ group, gist }) >= MAX_FAILURES) break;
  }
  return distinct.map(({ group }) => withTrace(group));
}

/** A logger often prints an exception's message alone before the traceback that shows where it came from. */
function withTrace(group: Group): Group {
  const { lead, followers } = group;
  if (lead.frames.length || group.explains) return group;
  const gist = gistOf(lead);
  const traced = followers
    .slice(0, TRACE_REACH)
    .find((other) => other.grade === "cause" && other.frames.length && sharesMessage(gistOf(other), gist));
  return traced ? { lead: traced, followers: followers.map((other) => (other === traced ? lead : other)) } : group;
}

/** A loose line that nothing is seen to follow from, well before a traceback: the program got past it. */
function wasPassed({ lead, explains, followers }: Group, trace: Line): boolean {
  const distance = trace.index - lead.root.index;
  const isEarlier = distance > (trace.block === lead.root.block ? BESIDE : 0);
  return isEarlier && isLoose(lead) && !explains && followers.every(({ grade }) => grade !== "wrapper");
}

/** By grade; sorting is stable, so among equals the earliest leads. What was pasted first is what the report is about. */
function order({ lead }: Group): number {
  if (lead.grade === "crash" && !isKnownFault(lead)) return 0;
  const isSurer = lead.grade === "quote" && isKnownFault(lead);
  return 2 * GRADES.indexOf(lead.grade) - (isSurer ? 1 : 0);
}

/** Anything weaker is reported only when the log shows nothing better. */
function isFailureOfItsOwn(grade: Grade): boolean {
  return outranks(grade, "complaint");
}

/** The shell, a debugger and a signal handler each have their own words for one death. */
function bothCrashes(a: Group, b: Group): boolean {
  return a.lead.grade === "crash" && b.lead.grade === "crash";
}

function absorb(into: Group, { lead, followers }: Group): void {
  into.followers.push(lead);
  for (const follower of followers) into.followers.push(follower);
}
