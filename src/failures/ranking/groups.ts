import { isKnownFault, isMissingThing, isSame, type Sighting } from "../sighting.js";
import { firstCause, isVague, NEAR_LINES } from "./first-cause.js";

/** The sightings of one failure: its cause, and everything that repeats it or follows from it. */
export interface Group {
  readonly lead: Sighting;
  readonly followers: Sighting[];
  /** Where the lead is a single line, such as "nvcc: not found", the traceback that it caused. */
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
  const shuttingDown = new Set<string>();
  for (const sighting of run) {
    if (sighting === first.lead) continue;
    const later = sighting.root.index > first.lead.root.index;
    const hasRoom = groups.length < MAX_CAUSES;
    const repeated =
      hasRoom && sighting.grade === "cause" ? groups.find((group) => repeats(sighting, group)) : undefined;
    const isAccountedFor =
      repeated !== undefined || sighting === first.explains || shuttingDown.has(sighting.root.process);
    if (hasRoom && !isAccountedFor && standsAlone(sighting, current.lead)) {
      current = { lead: sighting, followers: [] };
      groups.push(current);
    } else {
      (repeated ?? current).followers.push(sighting);
    }
    // After a process has reported that another died, its further errors are part of shutting down.
    const { grade, root } = sighting;
    if (later && grade === "wrapper" && sighting.exception && root.process !== "") shuttingDown.add(root.process);
  }
  return groups;
}

/** Native code prints its own error, and Python then raises an exception that only says that it failed. */
const NATIVE_FORMATS = new Set(["assertion", "device", "compiler", "linker", "cmake"]);

/**
 * Whether the sighting is a separate failure from `cause`. Only an exception or panic can be: further compiler errors
 * and plain lines follow from the first.
 */
function standsAlone(sighting: Sighting, cause: Sighting): boolean {
  if (sighting.grade !== "cause" || sighting.exception === undefined) return false;
  if (sighting.root.index < cause.root.index) return true;
  const madeNothing = cause.exception === undefined || cause.chain.some(({ grade }) => grade === "wrapper");
  if (madeNothing && isMissingThing(sighting)) return false;
  if (isKnownFault(cause) && isResultOf(sighting, cause)) return false;
  return !(NATIVE_FORMATS.has(cause.format) && isVague(sighting));
}

// "Vite requires Node.js version 20", "Unsupported engine", "Python 3.8 is too old"
const VERSION_NOTICE =
  /\b(?:[Rr]equires?|required|[Uu]nsupported|not supported|too old|[Uu]pgrade|at least|or (?:newer|later|higher))\b/;
// "hash is not a function", "SyntaxError", "NoSuchMethodError": what an old runtime says of newer code
const LACKS_FEATURE =
  /is not (?:a function|a constructor|defined|subscriptable)|has no attribute|SyntaxError|NoSuchMethod|[Uu]ndefined (?:method|function|symbol)|cannot import name|unsupported operand type\(s\) for \||a nil value|does not provide an export/;
// "the pool is not initialized", "'NoneType' object has no attribute": using what was never set up
const NEVER_SET_UP =
  /\b(?:not|n't) (?:been |yet )?(?:initiali[sz]ed|connected|running|started|loaded|open(?:ed)?)\b|\b(?:is|already|been) closed\b|'NoneType' object|of (?:undefined|null)\b|nil pointer|before assignment|not associated with a value/;

/** Whether a later exception is what a known fault leads to, when the program goes on regardless. */
function isResultOf({ root, first }: Sighting, cause: Sighting): boolean {
  if (cause.frames.length === 0 && VERSION_NOTICE.test(cause.root.text) && LACKS_FEATURE.test(root.text)) return true;
  // Further on, the same words are as likely to be a defect of their own.
  const isNext = root.process === cause.root.process && first.index - cause.root.index <= NEAR_LINES;
  return isNext && NEVER_SET_UP.test(root.text);
}

/** Whether it is the same error again, or passes that error's message on. */
function repeats({ chain }: Sighting, { lead, explains }: Group): boolean {
  const isRepeated = (earlier: Sighting): boolean =>
    chain.some((sighting, depth) => depth < MAX_COMPARED_DEPTH && isSame(sighting, earlier));
  return (
    lead.chain.some((earlier, depth) => depth < MAX_COMPARED_DEPTH && isRepeated(earlier)) ||
    (!!explains && isRepeated(explains))
  );
}

const MAX_COMPARED_DEPTH = 4;
