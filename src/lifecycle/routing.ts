// An owner is mentioned once and assigned once, whatever happens to the issue afterwards.

import type { Advice } from "../advice/advice.js";
import { keyOf, partsOfKind } from "../advice/parts.js";
import type { PlanInput } from "./plan-input.js";

/** The owners whom the comment may still name. Undefined while a first mention may yet be made. */
export function mentionsAllowed({ previous, trigger }: PlanInput): string[] | undefined {
  const { marker, comment, parts, labelledAt } = previous;
  if (marker) return marker.owners?.filter((id) => parts.includes(keyOf({ kind: "mention", id })));
  // A comment that was deleted, or that has lost its marker, may have held a mention.
  return comment || (labelledAt !== "" && trigger === "event") ? [] : undefined;
}

/** The marker's record of who has been mentioned. Once there is one, even an empty one, nobody else is. */
export function ownersTold(input: PlanInput, { parts }: Advice): string[] | undefined {
  const mentioned = partsOfKind(parts, "mention").map(({ id }) => id);
  const mayHaveBeenTold = input.policy.config.routing.includes("mention") && mentionsAllowed(input) !== undefined;
  return input.previous.marker?.owners ?? (mentioned.length > 0 || mayHaveBeenTold ? mentioned : undefined);
}

/** The first owner who is a person and not a team, for an issue that has never been assigned. */
export function chooseAssignee({ state, policy }: PlanInput, { owners }: Advice): string | null {
  const wasAssigned = state.issue.assigned || state.events.some(({ kind }) => kind === "assigned");
  if (!policy.config.routing.includes("assign") || wasAssigned) return null;
  return owners.find((name) => !name.includes("/")) ?? null;
}
