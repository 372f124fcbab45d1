// An owner hears of an issue once, whatever happens to it afterwards.

import type { Advice } from "../advice/advice.js";
import { splitComment } from "../comment/marker.js";
import type { Reason } from "../reasons/reason.js";
import { HELD } from "./posting.js";
import type { Situation } from "./situation.js";

/** Undefined while a first mention may still be made. A deleted comment may have held one. */
export function mentioned({ standing: { posted, marker }, deletion, decisions }: Situation): string[] | undefined {
  const { text } = splitComment(posted?.body ?? "");
  if (marker?.owners) return marker.owners.filter((name) => text.includes(`@${name}`));
  return deletion || decisions.hushed || (posted && !marker) ? [] : undefined;
}

/** The first owner who is a person, for an issue that has never been assigned. A backfill's labels notify nobody. */
export function assigneeFor(
  { state, policy, decisions, mode }: Situation,
  advice: Advice,
  silence: Reason | null,
): string | null {
  const wasAssigned = state.issue.assigned || state.events.some(({ kind }) => kind === "assigned");
  const isQuiet = decisions.hushed !== null || mode === "hold" || silence === HELD;
  if (!policy.config.routing.includes("assign") || wasAssigned || isQuiet) return null;
  return advice.owners.find((name) => !name.includes("/")) ?? null;
}
