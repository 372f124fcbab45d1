// How an issue was resolved: the change that fixed it, the comment that answered it, or the issue that it duplicates.
import { readAnswer } from "../diagnose/replies/answers.js";

export interface Fix {
  /** `#12` for a pull request, or a commit's short hash. */
  readonly name: string;
  /** Its commit on the default branch, where that is known. */
  readonly commit: string | null;
  /** ISO 8601, as is every date in this file. */
  readonly mergedAt: string | null;
}

export interface Answer {
  readonly by: "maintainer" | "reporter";
  readonly url: string | null;
  readonly createdAt: string | null;
}

export interface Resolution {
  readonly fix: Fix | null;
  readonly answer: Answer | null;
  readonly duplicateOf: number | null;
}

/** An earlier issue with the same failure, and how it was resolved. */
export interface Precedent extends Resolution {
  readonly number: number;
  /** Null for an issue that is known only because a duplicate names it. */
  readonly state: "open" | "closed" | null;
  readonly stateReason: string | null;
  /** The tag of the first release that is shown to hold the fix. */
  readonly release: string | null;
}

export const UNRESOLVED: Resolution = { fix: null, answer: null, duplicateOf: null };

/** A comment on another issue. Its text decides which comment is linked, and may be shown to a model, but is never quoted. */
export interface Remark extends Pick<Answer, "url" | "createdAt"> {
  readonly role: Answer["by"] | "other";
  readonly body: string;
}

/** Only a thread's last comments are read, as its answer comes near the end. */
export const LAST_REMARKS = 30;
/** Only the start of a comment is read, as the rest is usually a log. */
const MAX_REMARK_LENGTH = 1500;
/** A reporter's shorter reply, such as "Thanks, that worked", explains nothing: the answer is the comment before it. */
const MIN_SOLUTION_LENGTH = 80;
/** "Thanks for the report." is shorter. */
const MIN_STATEMENT_LENGTH = 30;

// https://github.com/acme/rocket/issues/7#issuecomment-12
const COMMENT_ADDRESS = /^https?:\/\/[\w.:/-]{1,300}#issuecomment-\d{1,20}$/;
// Duplicate of #12, as GitHub itself reads it, or "dup of https://github.com/acme/rocket/issues/12"
const DUPLICATE_OF =
  /(?<!(?:not|n't) (?:a )?)\bdup(?:e|licated?)? (?:of|with|to) (?:#|https?:\/\/[\w.:-]{1,80}\/([\w./-]{1,140})\/issues\/)(\d{1,9})\b/i;
// The space in "Fixed. Try again", or a line's end
const SENTENCE_END = /(?<=[.!?]) |\n/;
// fixed in #12, the workaround is, caused by, you need to, not supported
const EXPLAINS =
  /\b(?:(?:fixed|solved|resolved|addressed) (?:in|by|with|now|via)|(?:been|be|is|was) (?:fixed|solved|resolved)|fixe[sd] (?:it|this|the)|work ?around|solution is|caused by|because|due to|you (?:need|must|should|have to|can (?:use|set|try|add|install|pass|run))|(?:not|un) ?supported|(?:not|n't) support|is expected)\b/;
// "Please upgrade", "Try --eager"
const INSTRUCTS =
  /(?:^|[,:;] |\bplease |\bpls |\bjust |@[\w-]{1,39} )(?:try|use|set|add|pass|(?:re|un)?install|upgrade|update|downgrade|remove|disable|enable|switch) /;
// "Could you share the log?", "I will look", "use English"
const ASKS_OR_PROMISES =
  /\?|\b(?:share|provide|paste|attach|english|reopen|re-open|template|inactiv\w{1,3}|stale|will|i'll|we'll|reproduc\w{1,7}|not sure)\b/;

/** The lines that the author wrote: not code blocks, and not quotations of others. */
function ownWords({ body }: Remark): string[] {
  const outsideFences = body
    .slice(0, MAX_REMARK_LENGTH)
    .split("```")
    .filter((_, index) => index % 2 === 0);
  return outsideFences.flatMap((text) => text.split("\n")).filter((line) => !line.trimStart().startsWith(">"));
}

function sentencesOf(remark: Remark): string[] {
  return ownWords(remark).join("\n").toLowerCase().split(SENTENCE_END);
}

function offersAnswer(remark: Remark): boolean {
  return sentencesOf(remark).some(
    (one) => (EXPLAINS.test(one) || INSTRUCTS.test(one.trim())) && !ASKS_OR_PROMISES.test(one),
  );
}

/** Whether the author states anything, rather than only asking, promising or greeting. */
export function statesSomething(remark: Remark): boolean {
  return sentencesOf(remark).some((one) => one.length >= MIN_STATEMENT_LENGTH && !ASKS_OR_PROMISES.test(one));
}

/** The last of a maintainer's answers that the reporter does not reject, or the reporter's own solution. */
export function findAnswer(remarks: readonly Remark[], isAnswer = offersAnswer): Remark | undefined {
  let isRejected = false;
  for (const [index, remark] of [...remarks.entries()].reverse()) {
    if (remark.role === "maintainer" && !isRejected && isAnswer(remark)) return remark;
    const outcome = remark.role === "reporter" ? readAnswer(ownWords(remark), []) : null;
    if (outcome === "fix-failed") isRejected = true;
    if (outcome === null || isRejected) continue;
    const before = remarks[index - 1];
    if (remark.body.length < MIN_SOLUTION_LENGTH && before?.role === "maintainer") return before;
    if (before?.role === "other" || remark.body.length >= MIN_SOLUTION_LENGTH || offersAnswer(remark)) return remark;
  }
  return undefined;
}

/** The issue of the same repository that a maintainer or the reporter last called this one a duplicate of. */
function findOriginal(remarks: readonly Remark[], repo: string | null): number | null {
  for (const remark of remarks.toReversed()) {
    const text = remark.role === "other" ? "" : ownWords(remark).join("\n");
    const [, namedRepo, number] = DUPLICATE_OF.exec(text) ?? [];
    if (number && (!namedRepo || namedRepo.toLowerCase() === repo?.toLowerCase())) return Number(number);
  }
  return null;
}

/** Reads a thread, oldest comment first. "Duplicate of" counts only if the issue was then closed. */
export function readRemarks(
  thread: readonly Remark[],
  issue: { readonly repo: string | null; readonly isClosed: boolean },
): Omit<Resolution, "fix"> {
  const remarks = thread.slice(-LAST_REMARKS);
  const { role = "other", url = null, createdAt = null } = findAnswer(remarks) ?? {};
  return {
    answer: role === "other" ? null : { by: role, url: url && isCommentAddress(url) ? url : null, createdAt },
    duplicateOf: issue.isClosed ? findOriginal(remarks, issue.repo) : null,
  };
}

export function isCommentAddress(url: string): boolean {
  return COMMENT_ADDRESS.test(url);
}

/** `pull request #12` or `commit 0a1b2c3`. */
export function describeFix({ name }: Pick<Fix, "name">): string {
  return `${name.startsWith("#") ? "pull request" : "commit"} ${name}`;
}
