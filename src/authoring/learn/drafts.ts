// Drafts a signature for each failure that recurs in a backlog, the most useful first.
import { isFault } from "../../catalog/parts.js";
import { matches } from "../../catalog/search/pattern.js";
import { nameOf } from "../drafting.js";
import type { Library } from "../library.js";
import { type Backlog, byWorth, countReporters, type Occurrence } from "./backlog.js";
import { writeDraft } from "./file.js";
import { fitGroup } from "./fit.js";

export interface LearntDraft {
  /** The id without its pack, and the name of the file. */
  readonly name: string;
  readonly text: string;
  readonly members: readonly Occurrence[];
}

export interface Drafting {
  readonly drafts: readonly LearntDraft[];
  /** The recurring failures for which every pattern tried also matched another failure, or failed its own test. */
  readonly unfitted: readonly (readonly Occurrence[])[];
  /** How many recurring failures the folder already has a signature for. */
  readonly covered: number;
  /** How many recurring failures were not tried, because `maxDrafts` was reached. */
  readonly untried: number;
}

/** Trying a failure takes a pass over the whole backlog, so `learnFrom` gives up after this many without a draft. */
const MAX_UNFITTED = 500;

/** `library` holds the signatures of the folder that the drafts will join. */
export function learnFrom(backlog: Backlog, library: Library, maxDrafts: number): Drafting {
  const lines = [...backlog.lines.values()];
  const recurring = [...backlog.unsigned.values()].filter((group) => countReporters(group) > 1).sort(byWorth);
  const groups = recurring.filter((group) => !group.some((one) => isCovered(one, library)));
  const ids = new Set(library.ownFiles.keys());
  const drafts: LearntDraft[] = [];
  const unfitted: Occurrence[][] = [];
  for (const group of groups) {
    if (drafts.length >= maxDrafts || unfitted.length >= MAX_UNFITTED) break;
    const fit = fitGroup(group, lines);
    const name = freeName(nameOf(fit?.patterns[0]?.pattern ?? ""), ids);
    const text = fit && countReporters(fit.members) > 1 && writeDraft(`local/${name}`, fit, lines);
    if (text) {
      ids.add(`local/${name}`);
      drafts.push({ name, text, members: fit.members });
    } else unfitted.push(group);
  }
  return {
    drafts: drafts.sort((a, b) => byWorth(a.members, b.members)),
    unfitted,
    covered: recurring.length - groups.length,
    untried: groups.length - drafts.length - unfitted.length,
  };
}

/** Whether one of the folder's signatures matches. Only `when.frames` is checked, as the rest of the report is gone. */
function isCovered({ text, files }: Occurrence, { catalog }: Library): boolean {
  return catalog.hitsOn(text).some(({ signature, own }) => {
    const frames = isFault(signature) ? signature.when?.frames : undefined;
    return own && (frames?.some((pattern) => files.some((file) => matches(signature, pattern, file))) ?? true);
  });
}

function freeName(name: string, ids: ReadonlySet<string>): string {
  let free = name;
  for (let number = 2; ids.has(`local/${free}`); number++) free = `${name}-${number}`;
  return free;
}
