import { markerLine } from "../../comment/marker.js";
import type { Config } from "../../config/config.js";
import type { Label } from "../../config/labels.js";
import type { IssueState } from "../../lifecycle/issue.js";
import type { Plan } from "../../lifecycle/plan.js";
import { roleOf } from "../../lifecycle/renames.js";
import { botComments } from "../../lifecycle/thread.js";

/** One request that changes something. */
export type Write =
  | { readonly kind: "post-comment"; readonly body: string }
  | { readonly kind: "edit-comment"; readonly id: number; readonly body: string }
  | { readonly kind: "delete-comment"; readonly id: number }
  | { readonly kind: "create-label"; readonly label: Label }
  | { readonly kind: "add-labels"; readonly names: readonly string[] }
  | { readonly kind: "remove-label"; readonly name: string }
  | { readonly kind: "assign"; readonly login: string };

/**
 * The difference between an issue and its plan, in an order from which the next run can go on after any step.
 * New labels come last, so that they prove that the comment and the assignment, if any, were made.
 */
export function listWrites(state: IssueState, plan: Plan, missing: readonly Label[], config: Config): Write[] {
  const names = plan.adding.map(({ name }) => name);
  const remove = (name: string): Write => ({ kind: "remove-label", name });
  // Only the marker shows that a component's or a signature's label is the bot's, so such a label is removed first,
  // while the marker still lists it.
  const isRole = (name: string): boolean => roleOf(name, config) !== undefined;
  return [
    ...plan.removing.filter((name) => !isRole(name)).map(remove),
    ...commentWrites(state, plan.comment),
    ...plan.removing.filter(isRole).map(remove),
    ...(plan.assignee === null ? [] : [{ kind: "assign", login: plan.assignee } as const]),
    ...missing.map((label): Write => ({ kind: "create-label", label })),
    ...(names.length > 0 ? [{ kind: "add-labels", names } as const] : []),
  ];
}

function commentWrites(state: IssueState, body: string | null): Write[] {
  // Two runs at once may each have posted.
  const [first, ...duplicates] = botComments(state);
  const deletions = duplicates.map(({ id }): Write => ({ kind: "delete-comment", id }));
  if (body === null || (first && markerLine(first.body) === markerLine(body))) return deletions;
  return [first ? { kind: "edit-comment", id: first.id, body } : { kind: "post-comment", body }, ...deletions];
}

export function describeWrite(write: Write): string {
  switch (write.kind) {
    case "post-comment":
      return "post the comment";
    case "edit-comment":
      return "edit the comment";
    case "delete-comment":
      return "delete a duplicate of the comment";
    case "create-label":
      return `create the label "${write.label.name}"`;
    case "add-labels":
      return `add ${write.names.map((name) => `"${name}"`).join(", ")}`;
    case "remove-label":
      return `remove "${write.name}"`;
    case "assign":
      return `assign ${write.login}`;
  }
}

/** The changes that a reader of the issue would notice, as one line. */
export function describeChanges(writes: readonly Write[]): string {
  return writes.flatMap((write) => (write.kind === "create-label" ? [] : describeWrite(write))).join("; ");
}
