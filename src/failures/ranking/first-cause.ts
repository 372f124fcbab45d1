import { isKnownFault, isLoose, isMissingThing, isSame, outranks, type Sighting } from "../sighting.js";
import { doesWithout, isLoggedAsError } from "../wording.js";

/** Mistakes in code. No missing tool printed nearby accounts for one. */
const CODE_MISTAKES =
  /^(?:Type|Attribute|Key|Index|Name|UnboundLocal|ZeroDivision|Syntax|Reference|Range)Error$|NullPointer/;
// call failure at: /src/grid.cc:12
const ONLY_A_PLACE = /^.{0,120}(?:failure|failed|[Ee]rror) at:? \S{1,400}:\d{1,7}$/;
// "Retrying (Retry(total=0)) after", "will retry in 5 s"
const RETRY = /\b[Rr]etrying\b|\bwill retry\b/;
/** How many lines may separate two that belong together. */
export const BESIDE = 4;
/** A program that printed this many more lines did not stop at a complaint. */
const WENT_ON = 12;
/** Each bare fault is compared with each copy of a trace, so their number is bounded. */
const MAX_COMPARED = 24;

/** The sighting that a run's failure starts from, and the trace that it explains if it is a bare line. */
export function firstCause(run: readonly Sighting[]): { lead: Sighting; explains?: Sighting } | undefined {
  let best = run[0];
  for (const sighting of run) if (best && saysMore(sighting, best)) best = sighting;
  if (!best || best.grade === "hint") return undefined;
  const lead = lastWords(run, best) ?? reasonBelow(run, best) ?? forewarning(run, best) ?? best;
  if (isBareFault(lead)) return { lead, explains: run.find((other) => isVague(other) && isBeside(lead, other)) };
  const bare = isVague(lead) ? bareFaultBeside(run, lead) : undefined;
  return bare ? { lead: bare, explains: lead } : { lead };
}

/** First to fail: a later error must say more, and not merely be louder. */
function saysMore(later: Sighting, than: Sighting): boolean {
  const distance = later.root.index - than.root.index;
  // A child's line that ends one copy of a trace is read as part of that copy's message.
  if (later.exception && isKnownFault(later) && isVague(than) && isSame(later, than)) return true;
  // The survivors of a crash log errors too.
  if (than.grade === "crash" && (later.grade === "error" || isLoose(later))) return false;
  // Once something is known to have failed, complaints and the killing of what is left are the winding down.
  if (than.grade === "wrapper" && later.grade === "complaint" && distance >= BESIDE)
    return later.root.indent > than.first.indent;
  if (than.grade === "wrapper" && than.exception && later.grade === "crash" && isKnownFault(later)) return false;
  if (than.grade === "error" && than.root.text.startsWith("fatal: ") && isLoose(later)) return false;
  if (than.grade === "complaint") {
    if (isKnownFault(than) && isLoose(later) && distance <= BESIDE && isMissingThing(later)) return false;
    // Each layer reports the failure of the one below.
    if (later.grade === "error") return distance > WENT_ON && !isLoggedAsError(than.root);
    if (later.grade === "wrapper") return distance > WENT_ON && !isKnownFault(than);
  }
  if (later.grade !== than.grade) return outranks(later.grade, than.grade);
  return later.grade === "wrapper" && later.exception !== undefined && than.exception === undefined;
}

/** A program that gives up says why just before, and the signal or wrapper adds nothing. */
function lastWords(run: readonly Sighting[], end: Sighting): Sighting | undefined {
  const isCrash = end.grade === "crash";
  let after = run.indexOf(end);
  const distance = (): number => (run[after]?.root.index ?? 0) - (run[after - 1]?.root.index ?? 0);
  while (isCrash && run[after - 1]?.grade === "wrapper" && distance() === 1) after--;
  const before = run[after - 1];
  if (isCrash && before?.grade === "complaint" && distance() <= BESIDE) return before;
  const ends = isCrash || (end.grade === "wrapper" && !end.exception);
  if (!ends || before?.grade !== "hint" || distance() !== 1) return undefined;
  before.grade = isCrash ? "crash" : "complaint";
  return before;
}

/** A line that only says where it failed leaves the reason to the next. */
function reasonBelow(run: readonly Sighting[], place: Sighting): Sighting | undefined {
  const next = run[run.indexOf(place) + 1];
  const follows = next?.root.index === place.root.index + 1 && outranks(next.grade, "wrapper");
  return follows && ONLY_A_PLACE.test(place.root.text) ? inPlaceOf(place, next) : undefined;
}

/** A tool warns of a known fault as it tries, and then gives up in general words. */
function forewarning(run: readonly Sighting[], end: Sighting): Sighting | undefined {
  const isWrapper = end.grade === "wrapper" && !end.exception;
  if (end.frames.length > 0 || !(isWrapper || outranks(end.grade, "crash"))) return undefined;
  const warning = run.find(
    ({ grade, known, root }) =>
      grade === "warning" &&
      known?.role === "fault" &&
      !doesWithout(root.text) &&
      (known.specific || RETRY.test(root.text)) &&
      root.index < end.root.index &&
      root.index >= end.root.index - BESIDE,
  );
  if (warning && isWrapper) warning.grade = "error";
  return warning && inPlaceOf(end, warning);
}

function inPlaceOf(former: Sighting, lead: Sighting): Sighting {
  if (outranks(former.grade, lead.grade)) lead.grade = former.grade;
  return lead;
}

/** Ranks print one failure in turn, and a child's line lands beside whichever copy was being printed. */
function bareFaultBeside(run: readonly Sighting[], trace: Sighting): Sighting | undefined {
  const faults = run.filter(isBareFault).slice(0, MAX_COMPARED);
  const copies = faults.length === 0 ? [] : run.filter((other) => other.exception && isSame(other, trace));
  return faults.find((fault) => copies.some((copy) => isBeside(fault, copy)));
}

function isBareFault(sighting: Sighting): boolean {
  return sighting.grade === "cause" && isKnownFault(sighting) && !sighting.exception;
}

/** An exception that may stand for any failure below it. */
export function isVague(sighting: Sighting): boolean {
  const type = sighting.exception?.type;
  return type !== undefined && !isKnownFault(sighting) && !CODE_MISTAKES.test(type);
}

/** A child process writes straight to stderr, so its line lands just before, inside or just after the parent's trace. */
function isBeside(bare: Sighting, trace: Sighting): boolean {
  return bare.root.index >= trace.first.index - BESIDE && bare.root.index <= trace.root.index + BESIDE;
}
