import { type Post, type PostedFailure, showsCause } from "./posts.js";

/** The distinct failures of a whole thread. */
export interface Thread<Item = PostedFailure> {
  /** The opening report, then the replies. */
  readonly posts: readonly [Post, ...Post[]];
  /** The failures that the issue is about, even if their log only came with a reply. */
  readonly reported: readonly Item[];
  /** The failures that replies brought after a cause was known, and that differ from it. */
  readonly followUps: readonly Item[];
  /** The position in `posts` of the one that showed the first of `further`. */
  readonly followUpsFrom: number;
  /** The position of the first post that came after `first`, and so may answer the bot's advice. */
  readonly advisedFrom: number;
}

/** Each failure is compared with the known ones, so this bound keeps the work on a long thread linear. */
const MAX_KNOWN = 200;

function hasCause(failures: readonly PostedFailure[]): boolean {
  return failures.some(showsCause);
}

/** Whether a failure is a known one again. People quote part of a line, or paste only the end of an earlier log. */
function repeats(failure: PostedFailure, known: PostedFailure): boolean {
  const { text } = failure.root;
  if (failure.fingerprint === known.fingerprint || known.consequences.includes(text)) return true;
  return failure.standing === "quoted" && (known.root.text.includes(text) || text.includes(known.root.text));
}

/** Adds the failures that are new to `known`, and counts the others as repeats. */
function absorb(known: PostedFailure[], failures: readonly PostedFailure[]): void {
  const earlier = known.length;
  for (const failure of failures) {
    // One source's failures are distinct already.
    const at = known.findIndex(
      (each, index) => (index < earlier || each.source !== failure.source) && repeats(failure, each),
    );
    const same = known[at];
    if (same === undefined) {
      if (known.length < MAX_KNOWN) known.push(failure);
    } else if (same.fingerprint === failure.fingerprint) {
      known[at] = { ...same, count: same.count + failure.count };
    }
  }
}

/** A wrapper, fragment or warning adds nothing once another source shows the cause. */
function informative(failures: readonly PostedFailure[]): readonly PostedFailure[] {
  const withCause = new Set(failures.filter(showsCause).map(({ source }) => source));
  return withCause.size === 0 ? failures : failures.filter(({ source }) => withCause.has(source));
}

export function followThread(opening: Post, replies: readonly Post[]): Thread {
  let known: PostedFailure[] = [];
  absorb(known, informative(opening.failures));
  let firstCount = known.length;
  let advisedFrom = 1;
  let followUpsFrom = 0;

  for (const [index, reply] of replies.entries()) {
    const failures = informative(reply.failures).filter(({ standing }) => standing !== "warning");
    if (hasCause(known)) {
      if (known.length === firstCount) followUpsFrom = index + 1;
      absorb(known, failures);
    } else if (failures.length > 0) {
      // The log that was missing has arrived, and takes the place of the lines that pointed at it.
      if (hasCause(failures)) known = [];
      absorb(known, failures);
      firstCount = known.length;
      advisedFrom = index + 2;
    }
  }

  const further = known.slice(firstCount);
  return {
    posts: [opening, ...replies],
    followUpsFrom,
    reported: known.slice(0, firstCount),
    followUps: hasCause(further) ? further.filter(showsCause) : further,
    advisedFrom,
  };
}
