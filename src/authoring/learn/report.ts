// What `learn` prints.

import type { Tally } from "../../backlog/tally.js";
import { printableLine } from "../../terminal/printable.js";
import { counted, type Style } from "../../terminal/terminal.js";
import type { Library } from "../library.js";
import type { Occurrence } from "./backlog.js";
import type { Drafting, LearntDraft } from "./drafts.js";

export interface Saved extends LearntDraft {
  readonly path: string;
  /** False if a file of that name already existed, and was left as it is. */
  readonly isNew: boolean;
}

const MAX_UNFITTED_LISTED = 5;
const MAX_ISSUES_NAMED = 5;

export function describeDrafts(saved: readonly Saved[], drafting: Drafting, { colors, width }: Style): string[] {
  const { unfitted, covered, untried } = drafting;
  const written = saved.filter(({ isNew }) => isNew);
  const line = (group: readonly Occurrence[]): string => printableLine(group[0]?.text ?? "", width - 8);
  const laterReports = (group: readonly Occurrence[]): string => String(group.length - 1).padStart(6);
  const rows = written.map(({ path, members }) => {
    const fixed = members.filter(({ header }) => header.closedBy).length;
    const answered = members.filter(({ header }) => header.resolution?.answer).length;
    const past = `${counted(members.length, "report")}, ${answered} answered, ${fixed} closed by a change`;
    return `${laterReports(members)}  ${line(members)}\n        ${printableLine(path)}  ${colors.dim(past)}`;
  });
  return [
    written.length === 0
      ? "Wrote no draft."
      : [
          colors.bold(
            `Wrote ${counted(written.length, "draft")}. The number is how many later reports each would have matched`,
          ),
          ...rows,
        ].join("\n"),
    unfitted.length > 0 &&
      [
        colors.bold(
          `No draft for ${counted(unfitted.length, "recurring failure")}, as each pattern tried matched other failures too`,
        ),
        ...unfitted.slice(0, MAX_UNFITTED_LISTED).map((group) => `${laterReports(group)}  ${line(group)}`),
      ].join("\n"),
    ...saved.filter(({ isNew }) => !isNew).map(({ path }) => `Kept ${printableLine(path)}, which exists already.`),
    covered > 0 && `The folder already has a signature for ${counted(covered, "recurring failure")}.`,
    untried > 0 && `Left out ${counted(untried, "rarer failure")}.`,
    written.length > 0 &&
      "A draft says nothing to reporters until you write its fix. Commit only those that you finish,\nas each file costs the bot a request. Test them with: traceback-triage signatures test",
  ].filter((part) => part !== false);
}

/** The built-in signatures that advised on issues which a code change then closed, as config that turns them off. */
export function describeWrong(tally: Tally, library: Library, { colors }: Style): string {
  if (tally.offeredAndClosed === 0)
    return "The built-in signatures could not be checked: none advised on an issue for which the input says what closed it.";
  const wrong = [...tally.closedOffers]
    .filter(([id]) => library.builtinFiles.has(id) && !library.ownFiles.has(id))
    .map(([id, closed]) => ({ id, closed, doubts: tally.doubts.filter(({ signatures }) => signatures.includes(id)) }))
    .filter(({ doubts }) => doubts.length > 0)
    .sort((a, b) => b.doubts.length - a.doubts.length || a.closed - b.closed || (a.id < b.id ? -1 : 1));
  if (wrong.length === 0) return "No built-in signature advised on an issue that a code change then closed.";
  const rows = wrong.map(({ id, closed, doubts }) => {
    const names = doubts.slice(0, MAX_ISSUES_NAMED).map(({ name }) => name);
    return `    - ${id}  ${colors.dim(`# ${doubts.length} of ${counted(closed, "closed issue")}: ${names.join(" ")}`)}`;
  });
  return [
    colors.bold("These built-in signatures may be wrong: they advised on issues that a code change then closed"),
    "Read the issues, as a change may only have improved a message. To turn one off, add its line to the config:",
    "",
    "signatures:",
    "  disable:",
    ...rows,
  ].join("\n");
}
