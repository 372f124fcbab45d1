import { isKnownFault, isMissingThing, isPlainLine, isSame, outranks, type Sighting } from "../sighting.js";
import { doesWithout, isLoggedAsError } from "../wording.js";

/** These exceptions are mistakes in code, so a missing tool that is printed nearby never explains one. */
const CODE_MISTAKES =
  /^(?:Type|Attribute|Key|Index|Name|UnboundLocal|ZeroDivision|Syntax|Reference|Range)Error$|NullPointer/;
// call failure at: /src/grid.cc:12
const ONLY_A_PLACE = /^.{0,120}(?:failure|failed|[Ee]rror) at:? \S{1,400}:\d{1,7}$/;
// "Retrying (Retry(total=0)) after", "will retry in 5 s"
const RETRY = /\b[Rr]etrying\b|\bwill retry\b/;
/** Two errors at most this many lines apart are taken to belong together. */
export const NEAR_LINES = 4;
/** A program that printed more lines than this after a complaint did not stop because of it. */
const MAX_LINES_AFTER_COMPLAINT = 12;
/** Each known fault line is compared with each copy of a traceback, so only this many are tried. */
const MAX_COMPARED = 24;

/**
 * The sighting that a run's failure starts from. If that is a single line, `explains` is the traceback that it caused.
 */
export function firstCause(run: readonly Sighting[]): { lead: Sighting; explains?: Sighting } | undefined {
  let best = run[0];
  for (const sighting of run) if (best && saysMore(sighting, best)) best = sighting;
  if (!best || best.grade === "hint") return undefined;
  const lead = complaintBeforeEnd(run, best) ?? reasonBelow(run, best) ?? warningBeforeEnd(run, best) ?? best;
  if (isKnownFaultLine(lead)) return { lead, explains: run.find((other) => isVague(other) && isBeside(lead, other)) };
  const bare = isVague(lead) ? faultLineBeside(run, lead) : undefined;
  return bare ? { lead: bare, explains: lead } : { lead };
}

/** Whether a later error should lead in place of an earlier one. The earlier one leads unless the later says more. */
function saysMore(later: Sighting, than: Sighting): boolean {
  const distance = later.root.index - than.root.index;
  // A child process's error that is printed just below a traceback has been read as the end of that traceback's
  // message.
  if (later.exception && isKnownFault(later) && isVague(than) && isSame(later, than)) return true;
  // After a crash, the processes that are left log errors too.
  if (than.grade === "crash" && (later.grade === "error" || isPlainLine(later))) return false;
  // After a wrapper, later complaints and kills are the shutdown. A complaint nested below the wrapper is its cause.
  if (than.grade === "wrapper" && later.grade === "complaint" && distance >= NEAR_LINES)
    return later.root.indent > than.first.indent;
  if (than.grade === "wrapper" && than.exception && later.grade === "crash" && isKnownFault(later)) return false;
  if (than.grade === "error" && than.root.text.startsWith("fatal: ") && isPlainLine(later)) return false;
  if (than.grade === "complaint") {
    if (isKnownFault(than) && isPlainLine(later) && distance <= NEAR_LINES && isMissingThing(later)) return false;
    // A complaint is usually the cause of the errors that follow it closely, as each caller passes it on.
    if (later.grade === "error") return distance > MAX_LINES_AFTER_COMPLAINT && !isLoggedAsError(than.root);
    if (later.grade === "wrapper") return distance > MAX_LINES_AFTER_COMPLAINT && !isKnownFault(than);
  }
  if (later.grade !== than.grade) return outranks(later.grade, than.grade);
  return later.grade === "wrapper" && later.exception !== undefined && than.exception === undefined;
}

/**
 * The complaint or hint just before a crash or wrapper. A program that gives up says why first, and the signal adds
 * nothing.
 */
function complaintBeforeEnd(run: readonly Sighting[], end: Sighting): Sighting | undefined {
  const isCrash = end.grade === "crash";
  let after = run.indexOf(end);
  const distance = (): number => (run[after]?.root.index ?? 0) - (run[after - 1]?.root.index ?? 0);
  while (isCrash && run[after - 1]?.grade === "wrapper" && distance() === 1) after--;
  const before = run[after - 1];
  if (isCrash && before?.grade === "complaint" && distance() <= NEAR_LINES) return before;
  const ends = isCrash || (end.grade === "wrapper" && !end.exception);
  if (!ends || before?.grade !== "hint" || distance() !== 1) return undefined;
  before.grade = isCrash ? "crash" : "complaint";
  return before;
}

/** If `place` only says where the program failed, the error on the next line, which says why. */
function reasonBelow(run: readonly Sighting[], place: Sighting): Sighting | undefined {
  const next = run[run.indexOf(place) + 1];
  const follows = next?.root.index === place.root.index + 1 && outranks(next.grade, "wrapper");
  return follows && ONLY_A_PLACE.test(place.root.text) ? inPlaceOf(place, next) : undefined;
}

/** The warning of a known fault just before `end`. A tool warns as it retries, and then gives up in general words. */
function warningBeforeEnd(run: readonly Sighting[], end: Sighting): Sighting | undefined {
  const isWrapper = end.grade === "wrapper" && !end.exception;
  if (end.frames.length > 0 || !(isWrapper || outranks(end.grade, "crash"))) return undefined;
  const warning = run.find(
    ({ grade, known, root }) =>
      grade === "warning" &&
      known?.role === "fault" &&
      !doesWithout(root.text) &&
      (known.specific || RETRY.test(root.text)) &&
      root.index < end.root.index &&
      root.index >= end.root.index - NEAR_LINES,
  );
  if (warning && isWrapper) warning.grade = "error";
  return warning && inPlaceOf(end, warning);
}

function inPlaceOf(former: Sighting, lead: Sighting): Sighting {
  if (outranks(former.grade, lead.grade)) lead.grade = former.grade;
  return lead;
}

/**
 * A known fault line beside any copy of `trace`. Each rank prints a copy, and a child process's line may land beside
 * any of them.
 */
function faultLineBeside(run: readonly Sighting[], trace: Sighting): Sighting | undefined {
  const faults = run.filter(isKnownFaultLine).slice(0, MAX_COMPARED);
  const copies = faults.length === 0 ? [] : run.filter((other) => other.exception && isSame(other, trace));
  return faults.find((fault) => copies.some((copy) => isBeside(fault, copy)));
}

function isKnownFaultLine(sighting: Sighting): boolean {
  return sighting.grade === "cause" && isKnownFault(sighting) && !sighting.exception;
}

/**
 * Whether it is an exception that may only report some other failure: one that is neither a known fault nor a mistake
 * in code.
 */
export function isVague(sighting: Sighting): boolean {
  const type = sighting.exception?.type;
  return type !== undefined && !isKnownFault(sighting) && !CODE_MISTAKES.test(type);
}

/** A child process writes straight to stderr, so its line lands just before, inside or just after the parent's trace. */
function isBeside(bare: Sighting, trace: Sighting): boolean {
  return bare.root.index >= trace.first.index - NEAR_LINES && bare.root.index <= trace.root.index + NEAR_LINES;
}
