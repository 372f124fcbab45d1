import { type Chain, regrade } from "./chains.js";
import { type Clue, gistOf, isKnownFault, outranks } from "./clue.js";
import { sharesMessage } from "./fingerprint.js";

/** A cause and everything in its run that follows from it. */
export interface Incident {
  readonly chain: Chain;
  readonly followers: Chain[];
  /** The trace that a bare error line explains. */
  readonly explains?: Chain;
}

/** Mistakes in code. No missing tool printed nearby accounts for one. */
const CODE_MISTAKES =
  /^(?:Type|Attribute|Key|Index|Name|UnboundLocal|ZeroDivision|Syntax|Reference|Range)Error$|NullPointer/;
/** How many lines may separate a bare error line from the trace that it explains. */
const BESIDE = 4;
/** Each further cause is compared with those before it, so their number is bounded. */
const MOST_CAUSES = 24;

/** Ties the errors of one run to their causes. Most runs have one. */
export function findIncidents(run: readonly Chain[]): Incident[] {
  const first = firstCause(run);
  if (!first) return [];
  const incidents: Incident[] = [first];
  let current = first;
  const dying = new Set<string>();
  for (const chain of run) {
    if (chain.lead.sighting === first.chain.lead.sighting) continue;
    const later = chain.lead.root.index > first.chain.lead.root.index;
    const hasRoom = incidents.length < MOST_CAUSES;
    const repeated =
      hasRoom && chain.lead.grade === "cause" ? incidents.find((incident) => repeats(chain, incident)) : undefined;
    const isAccountedFor = repeated !== undefined || chain === first.explains || dying.has(chain.lead.root.process);
    if (hasRoom && !isAccountedFor && standsAlone(chain.lead, current.chain.lead)) {
      current = { chain, followers: [] };
      incidents.push(current);
    } else {
      (repeated ?? current).followers.push(chain);
    }
    // Once a process has announced the death of another, whatever it trips over next is part of the shutdown.
    const { grade, sighting, root } = chain.lead;
    if (later && grade === "wrapper" && sighting.exception && root.process !== "") dying.add(root.process);
  }
  return incidents;
}

/** First to fail: of the errors that say most, the earliest. */
function firstCause(run: readonly Chain[]): Incident | undefined {
  let best = run[0];
  for (const chain of run) if (best && saysMore(chain.lead, best.lead)) best = chain;
  if (!best || best.lead.grade === "hint") return undefined;
  const chain = lastWords(run, best) ?? best;
  const { lead } = chain;
  if (isBareFault(lead)) {
    const explains = run.find((other) => isVague(other.lead) && isBeside(lead, other.lead));
    return { chain, followers: [], explains };
  }
  const bare = isVague(lead) ? run.find((other) => isBareFault(other.lead) && isBeside(other.lead, lead)) : undefined;
  return bare ? { chain: bare, followers: [], explains: chain } : { chain, followers: [] };
}

function saysMore(clue: Clue, than: Clue): boolean {
  // The survivors of a crash log errors too.
  if (than.grade === "crash" && clue.grade === "error") return false;
  if (clue.grade !== than.grade) return outranks(clue.grade, than.grade);
  return clue.grade === "wrapper" && clue.sighting.exception !== undefined && than.sighting.exception === undefined;
}

/** Last words: a program that gives up says why just before, and the signal or wrapper adds nothing. */
function lastWords(run: readonly Chain[], end: Chain): Chain | undefined {
  const before = run[run.indexOf(end) - 1];
  if (!before) return undefined;
  const distance = end.lead.root.index - before.lead.root.index;
  if (end.lead.grade === "crash" && before.lead.grade === "complaint" && distance <= BESIDE) return before;
  const ends = end.lead.grade === "crash" || (end.lead.grade === "wrapper" && !end.lead.sighting.exception);
  return ends && before.lead.grade === "hint" && distance === 1
    ? regrade(before, end.lead.grade === "crash" ? "crash" : "complaint")
    : undefined;
}

function isBareFault(clue: Clue): boolean {
  return clue.grade === "cause" && isKnownFault(clue) && !clue.sighting.exception;
}

function isVague(clue: Clue): boolean {
  const type = clue.sighting.exception?.type;
  return type !== undefined && !isKnownFault(clue) && !CODE_MISTAKES.test(type);
}

/** A child process writes straight to stderr, so its line lands just before, inside or just after the parent's trace. */
function isBeside(bare: Clue, trace: Clue): boolean {
  const start = (trace.sighting.first ?? trace.root).index;
  return bare.root.index >= start - BESIDE && bare.root.index <= trace.root.index + BESIDE;
}

/** What fails below Python prints its own report, and reaches Python as an exception that says only that it failed. */
const NATIVE_FORMATS = new Set(["assertion", "device", "compiler", "linker", "cmake"]);

/** An exception or panic of its own is a separate failure. Further compiler errors and loose lines are fallout. */
function standsAlone(clue: Clue, cause: Clue): boolean {
  if (clue.grade !== "cause" || clue.sighting.exception === undefined) return false;
  return !(NATIVE_FORMATS.has(cause.sighting.format) && isVague(clue) && clue.root.index > cause.root.index);
}

/** Whether it is the same error again, or passes that error's message on. */
function repeats({ members }: Chain, { chain, explains }: Incident): boolean {
  const echoes = (told: Clue): boolean => members.some((clue, depth) => depth < COMPARED_DEPTH && isSame(clue, told));
  return (
    chain.members.some((told, depth) => depth < COMPARED_DEPTH && echoes(told)) || (!!explains && echoes(explains.lead))
  );
}

const COMPARED_DEPTH = 4;

function isSame(a: Clue, b: Clue): boolean {
  return a.root.text === b.root.text || sharesMessage(gistOf(a), gistOf(b));
}
