// Chooses the line of a block that says why: the deepest cause leads, and a heading that only says what failed does not.

import type { Line } from "../../log/line.js";
import type { Recognise } from "../failure.js";
import type { Parsed } from "../format.js";
import { frameOf } from "../frames/general.js";
import { reportsNothing } from "../no-failure.js";
import { givesNoReason, isEmptyHeading, isWarning, lacksSubject, soundsLikeTrouble } from "../wording.js";
import { bodyOf, type Item } from "./body.js";

export interface Cause extends Pick<Item, "line" | "end"> {
  /** Whether the program itself calls it the cause. */
  readonly isDeclared: boolean;
}

// "were found, but they required", "Because grid depends on", "nothing provides", "already exists"
const EXPLAINS =
  /\b(?:[Bb]ecause|but|[Rr]equire[sd]?|must|[Cc]onflicts?|rejecting|[Nn]o(?:t|thing)?|[a-z]{2,6}n't|already|only|attempt to|[Uu]nknown|[Ff]orbidden|[Uu]nauthorized)\b/;
// "If you cannot", "Try x", "Please report", "See the log": advice, which is no cause whatever its words
const ADVICE =
  /^(?:If |Try|Please|See |Run |Use |To |For more|Make sure|Ensure|Check |Consider|You (?:can|may|might|should)|Did you|This (?:is|may|might|usually|can)|\(|https?:)/;
// Three words in a row
const WORDS = /[A-Za-z]{2}\S{0,200} \S{1,200} \S/;

/** The cause that stands below `heading`, whose root is at position `at`. Null where the heading itself says most. */
export function causeBelow(lines: readonly Line[], at: number, heading: Parsed, recognise: Recognise): Cause | null {
  const body = bodyOf(lines, at);
  const causes = body.filter((item) => item.mark === "cause" && mayBeCause(item));
  const item = causes.at(-1) ?? (body.length > 0 ? explanationIn(body, heading, recognise) : undefined);
  if (!item) return null;
  const above = causes.at(-2)?.line ?? heading.root;
  const text = needsLineAbove(item, above, recognise)
    ? `${above.text.replace(LAST_MARK, "")}: ${item.line.text}`
    : item.line.text;
  return { line: { ...item.line, text }, end: item.end, isDeclared: causes.length > 0 };
}

function mayBeCause({ line: { text, zone, level }, mark }: Item): boolean {
  return (zone !== "code" || mark === "detail") && !isWarning(text, level) && !ADVICE.test(text) && !frameOf(text);
}

/** Without a declared cause, a line of the body leads only if the heading leaves the reason to it. */
function explanationIn(body: readonly Item[], heading: Parsed, recognise: Recognise): Item | undefined {
  const { text, boxed } = heading.root;
  const isEmpty = isEmptyHeading(text);
  // A compiler's or loader's error, or an exception with a stack, says what is wrong in its own line.
  const isComplete = heading.grade === "cause" && (heading.exception ? Boolean(heading.frames?.length) : !isEmpty);
  if (isComplete) return text.endsWith(":") && !isEmpty ? body.find(isDetail) : undefined;
  const own = recognise(text);
  const role = own?.role;
  // A signature for one particular message shows that the message is the reason, however it is worded.
  if (own?.role === "fault" && own.specific && !text.endsWith(":")) return undefined;
  const leavesReason = isEmpty || givesNoReason(text, boxed);
  const isCandidate = (item: Item): boolean =>
    WORDS.test(item.line.text) && mayBeCause(item) && (recognise(item.line.text)?.role ?? "fault") === "fault";
  if (!leavesReason) return role === "fault" ? undefined : body.filter(isDetail).find(isCandidate);
  const items = body.filter(isCandidate);
  const problems = items.filter((item) => isDetail(item) || statesProblem(item.line.text));
  // In a tree each level explains the one above. In a list the first entry is enough.
  const bullets = problems.filter(({ mark }) => mark === "bullet");
  const depth = Math.max(...bullets.map(({ line }) => line.indent));
  const deepest = bullets.filter(({ line }) => line.indent === depth);
  const bullet = deepest.find(({ line }) => soundsLikeTrouble(line.text) && !passesOn(line.text)) ?? deepest[0];
  // Below a wrapper stands a whole program's output, whose errors are ranked like any others.
  if (role === "wrapper") return bullet ?? items.find(isDetail);
  const first = problems.find(({ line }) => !line.text.endsWith(":"));
  if (first) return bullet && first.line.indent <= depth ? bullet : first;
  // Where the heading says nothing at all, its message need not sound like a problem.
  if (!isEmpty && !boxed) return undefined;
  return items.findLast(({ mark }) => mark === "bullet") ?? items.find(({ line }) => !line.text.endsWith(":"));
}

/** Whether an entry of a list leaves the reason to another: "Could not resolve x", "requires x, but none can be installed". */
function passesOn(text: string): boolean {
  return givesNoReason(text) || text.includes(", but ");
}

function isDetail({ mark }: Item): boolean {
  return mark === "detail";
}

function statesProblem(text: string): boolean {
  return (soundsLikeTrouble(text) || EXPLAINS.test(text)) && !reportsNothing(text);
}

const LAST_MARK = /[:.]$/;
// "Error: Unsupported argument": a few plain words, which the explanation below does not repeat
const TITLE = /^(?:[A-Za-z_]{1,30}:? ){1,6}[A-Za-z_]{1,30}$/;

/**
 * Whether the cause is quoted together with the line above it: "No such file or directory" needs the line that names the
 * file, and an explanation needs its title. Joining must not let a signature for the heading win, nor hide the cause's own.
 */
function needsLineAbove({ line, mark }: Item, above: Line, recognise: Recognise): boolean {
  const known = recognise(line.text);
  if (isEmptyHeading(above.text) || (known !== null && (known.role !== "fault" || known.specific))) return false;
  const roleAbove = recognise(above.text)?.role;
  if (lacksSubject(line.text)) return roleAbove !== "wrapper";
  return mark === null && TITLE.test(above.text) && known === null && roleAbove === undefined;
}
