import type { Line } from "../../log/line.js";
import { type Format, following, type Parsed } from "../format.js";
import { soundsLikeTrouble } from "./loose.js";

// Gradle's "* What went wrong:", Composer's "Problem 1", dnf's "Problem: x", Rust's "Caused by:"
const CHAIN_HEADING =
  /^(?:\* )?What went wrong:$|^Problem(?: \d{1,3}$|(?: \d{1,3})?: (?:package|conflicting|cannot) )|^Caused by:$/;
// Errors during downloading metadata for repository 'grid':
const LIST_HEADING =
  /^(?:Errors?|ERROR|error|Failed|Could not|Unable to)\b.{0,200}:$|\b(?:errors?|problems?) (?:occurred|found|while \w{1,20}):$/;
// "> Failed to apply", "- nothing provides", "1: no such file"
const ITEM_MARK = /^(?:>|[-*]|\d{1,2}:) /;
// "* Try:", "Problem 2", "Stack backtrace:"
const NEXT_HEADING = /^(?:\* )?(?:Try|Exception is):|^Problem \d|^Stack backtrace:|^BUILD FAILED|^-{3} std|^> Run with/;
const SPRING_HEADING = "APPLICATION FAILED TO START";
const MAX_ITEMS = 16;

/** A heading with its cause nested below. In a chain each item explains the one above; in a list the first is enough. */
export const nested: Format = {
  name: "nested",
  read(lines, at, first) {
    if (first.text === SPRING_HEADING) return described(lines, at, first);
    const isChain = CHAIN_HEADING.test(first.text);
    if (!isChain && !(first.text.endsWith(":") && LIST_HEADING.test(first.text))) return null;
    const below = itemsBelow(lines, at, first);
    const isMarked = (line: Line): boolean => ITEM_MARK.test(line.text) || (line.quoted && !first.quoted);
    const items = below.some(isMarked) || !isChain ? below.filter(isMarked) : below;
    if (!isChain && items[0] !== below[0]) return null;
    const troubled = items.filter(({ text }) => soundsLikeTrouble(text));
    const root = isChain ? (troubled.at(-1) ?? (first.text.endsWith(":") ? items.at(-1) : undefined)) : troubled[0];
    if (!root) return null;
    return nestedAt(root, first, below, isChain);
  },
};

/** Spring Boot's report: a banner, then the cause under "Description:". */
function described(lines: readonly Line[], at: number, heading: Line): Parsed | null {
  const below = following(lines, at, 3);
  const label = below.findIndex(({ text }) => text === "Description:");
  const root = label < 0 ? undefined : below[label + 1];
  return root ? nestedAt(root, heading, below, true) : null;
}

function nestedAt(root: Line, first: Line, below: readonly Line[], isChain: boolean): Parsed {
  return {
    root: { ...root, text: root.text.replace(ITEM_MARK, "").trim() || root.text },
    first,
    grade: isChain ? "cause" : "error",
    claimed: below.filter(({ index }) => index < root.index),
    message: below.filter(({ index }) => index > root.index),
  };
}

/** The rest of the heading's paragraph. */
function itemsBelow(lines: readonly Line[], at: number, heading: Line): Line[] {
  const below = following(lines, at, MAX_ITEMS);
  const end = below.findIndex(
    (line, offset) => NEXT_HEADING.test(line.text) || line.number > (below[offset - 1] ?? heading).number + 1,
  );
  return end < 0 ? below : below.slice(0, end);
}
