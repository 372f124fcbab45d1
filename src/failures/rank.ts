import type { Incident } from "./causes.js";
import { GRADES, type Grade, gistOf, isKnownFault, outranks } from "./clue.js";
import { sharesMessage } from "./fingerprint.js";

/** More distinct failures than anyone would read. */
export const MOST_FAILURES = 50;
/** How many errors after a bare message its traceback may come. */
const TRACE_REACH = 50;

/** Merges the incidents of all runs into distinct failures, and puts the one to read first in front. */
export function rank(incidents: readonly Incident[]): Incident[] {
  const ordered = incidents.toSorted((a, b) => order(a) - order(b));
  const distinct: { incident: Incident; gist: string }[] = [];
  for (const incident of ordered) {
    const gist = gistOf(incident.chain.lead);
    const same = distinct.find(
      (earlier) => sharesMessage(earlier.gist, gist) || bothCrashes(earlier.incident, incident),
    );
    const absorbing = same ?? (isFailureOfItsOwn(gradeOf(incident)) ? undefined : distinct[0]);
    if (absorbing) absorb(absorbing.incident, incident);
    else if (distinct.push({ incident, gist }) >= MOST_FAILURES) break;
  }
  return distinct.map(({ incident }) => withTrace(incident));
}

/** A logger often prints an exception's message alone before the traceback that shows where it came from. */
function withTrace(incident: Incident): Incident {
  const { chain, followers } = incident;
  if (chain.lead.sighting.frames?.length || incident.explains) return incident;
  const gist = gistOf(chain.lead);
  const traced = followers
    .slice(0, TRACE_REACH)
    .find(({ lead }) => lead.grade === "cause" && lead.sighting.frames?.length && sharesMessage(gistOf(lead), gist));
  return traced ? { chain: traced, followers: followers.map((other) => (other === traced ? chain : other)) } : incident;
}

function gradeOf(incident: Incident): Grade {
  return incident.chain.lead.grade;
}

/** By grade; sorting is stable, so among equals the earliest leads. Of quotations, one of a known fault does. */
function order(incident: Incident): number {
  const knownQuote = gradeOf(incident) === "quote" && isKnownFault(incident.chain.lead);
  return 2 * GRADES.indexOf(gradeOf(incident)) - (knownQuote ? 1 : 0);
}

/** Anything weaker is reported only when the log shows nothing better. */
function isFailureOfItsOwn(grade: Grade): boolean {
  return outranks(grade, "complaint");
}

/** The shell, a debugger and a signal handler each have their own words for one death. */
function bothCrashes(a: Incident, b: Incident): boolean {
  return gradeOf(a) === "crash" && gradeOf(b) === "crash";
}

function absorb(into: Incident, { chain, followers }: Incident): void {
  into.followers.push(chain);
  for (const follower of followers) into.followers.push(follower);
}
