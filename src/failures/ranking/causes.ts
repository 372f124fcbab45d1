import { isMissingThing, isSame, type Sighting } from "../sighting.js";
import { firstCause, isVague } from "./first-cause.js";

/** The sightings of one failure: its cause, and everything that repeats it or follows from it. */
export interface Group {
  readonly lead: Sighting;
  readonly followers: Sighting[];
  /** The trace that a bare error line explains. */
  readonly explains?: Sighting;
}

/** Each further cause is compared with those before it, so their number is bounded. */
const MAX_CAUSES = 24;

/** Ties the errors of one run to their causes. Most runs have one. */
export function groupByCause(run: readonly Sighting[]): Group[] {
  const found = firstCause(run);
  if (!found) return [];
  const first: Group = { followers: [], ...found };
  const groups: Group[] = [first];
  let current = first;
  const dying = new Set<string>();
  for (const sighting of run) {
    if (sighting === first.lead) continue;
    const later = sighting.root.index > first.lead.root.index;
    const hasRoom = groups.length < MAX_CAUSES;
    const repeated =
      hasRoom && sighting.grade === "cause" ? groups.find((group) => repeats(sighting, group)) : undefined;
    const isAccountedFor = repeated !== undefined || sighting === first.explains || dying.has(sighting.root.process);
    if (hasRoom && !isAccountedFor && standsAlone(sighting, current.lead)) {
      current = { lead: sighting, followers: [] };
      groups.push(current);
    } else {
      (repeated ?? current).followers.push(sighting);
    }
    // Once a process has announced the death of another, whatever it trips over next is part of the shutdown.
    const { grade, root } = sighting;
    if (later && grade === "wrapper" && sighting.exception && root.process !== "") dying.add(root.process);
  }
  return groups;
}

/** What fails below Python prints its own report, and reaches Python as an exception that says only that it failed. */
const NATIVE_FORMATS = new Set(["assertion", "device", "compiler", "linker", "cmake"]);

/** An exception or panic of its own is a separate failure. Further compiler errors and loose lines are fallout. */
function standsAlone(sighting: Sighting, cause: Sighting): boolean {
  if (sighting.grade !== "cause" || sighting.exception === undefined) return false;
  if (sighting.root.index < cause.root.index) return true;
  const madeNothing = cause.exception === undefined || cause.chain.some(({ grade }) => grade === "wrapper");
  if (madeNothing && isMissingThing(sighting)) return false;
  return !(NATIVE_FORMATS.has(cause.format) && isVague(sighting));
}

/** Whether it is the same error again, or passes that error's message on. */
function repeats({ chain }: Sighting, { lead, explains }: Group): boolean {
  const echoes = (told: Sighting): boolean =>
    chain.some((sighting, depth) => depth < COMPARED_DEPTH && isSame(sighting, told));
  return lead.chain.some((told, depth) => depth < COMPARED_DEPTH && echoes(told)) || (!!explains && echoes(explains));
}

const COMPARED_DEPTH = 4;
