// The totals of `scan --grade`, and the sentences that the text report and the page share.
import { GRADES } from "../catalog/record.js";
import { addTokens, NO_TOKENS, type Tokens, totalOf } from "../model/metered.js";
import { printableLine } from "../terminal/printable.js";
import { counted } from "../terminal/terminal.js";
import type { Grade, Grading, NotGraded } from "./grading.js";
import { type IssueHeader, type IssueLink, issueLink } from "./issue.js";
import { percent } from "./percent.js";

const NOT_GRADED: Readonly<Record<NotGraded, string>> = {
  "no-comment": "with no comment from the bot",
  open: "still open",
  "no-thread": "with no thread",
  failed: "that failed",
  interrupted: "not reached",
};

export interface GradedIssue extends IssueLink, Pick<Grading, "ownAdvice"> {
  readonly title: string;
  readonly grade: Grade;
  readonly reason: string;
  /** The tokens of its advice and of its grade, in words. */
  readonly cost: string;
}

export interface GradeTally {
  readonly model: string;
  readonly graded: GradedIssue[];
  readonly notGraded: Map<NotGraded, number>;
  issues: number;
  /** The issues whose advice cost any tokens. */
  asked: number;
  adviceTokens: Tokens;
  gradeTokens: Tokens;
}

/** How the reports name each grade, in the order of their totals. */
export const GRADE_NAMES: Readonly<Record<Grade, string>> = {
  solves: "solved",
  helps: "helped",
  noise: "noise",
  misleads: "misled",
  unknown: "unknown",
};

const GRADE_MEANINGS: Readonly<Record<Grade, string>> = {
  solves: "led to the real fix",
  helps: "pointed the right way",
  noise: "harmless, but of no use",
  misleads: "pointed the wrong way, or blamed wrongly",
  unknown: "the thread does not show",
};

const WORST_FIRST: readonly Grade[] = ["misleads", "noise", "helps", "solves", "unknown"];

export function createGradeTally(model: string): GradeTally {
  return {
    model,
    graded: [],
    notGraded: new Map(),
    issues: 0,
    asked: 0,
    adviceTokens: NO_TOKENS,
    gradeTokens: NO_TOKENS,
  };
}

export function addGrading(tally: GradeTally, header: IssueHeader, grading: Grading): void {
  const { grade, reason, notGraded, ownAdvice, adviceTokens, gradeTokens } = grading;
  tally.issues++;
  if (totalOf(adviceTokens) > 0) tally.asked++;
  tally.adviceTokens = addTokens(tally.adviceTokens, adviceTokens);
  tally.gradeTokens = addTokens(tally.gradeTokens, gradeTokens);
  if (notGraded) tally.notGraded.set(notGraded, (tally.notGraded.get(notGraded) ?? 0) + 1);
  if (grade === null) return;
  const title = printableLine(header.title, 200);
  tally.graded.push({ ...issueLink(header), title, grade, reason: reason ?? "", ownAdvice, cost: costOf(grading) });
}

/** Such as `1,900 tokens to advise, 2,300 tokens to grade`. Empty if no tokens were counted. */
export function costOf({ adviceTokens, gradeTokens }: Grading): string {
  const costs = Object.entries({ advise: totalOf(adviceTokens), grade: totalOf(gradeTokens) });
  return costs.flatMap(([job, tokens]) => (tokens > 0 ? `${counted(tokens, "token")} to ${job}` : [])).join(", ");
}

export interface GradeTotal {
  readonly grade: Grade;
  readonly count: number;
  /** Of the comments that could be judged. It is empty for `unknown`, which counts neither for nor against the bot. */
  readonly share: string;
  readonly meaning: string;
}

export function gradeTotals({ graded }: GradeTally): GradeTotal[] {
  const countOf = (grade: Grade): number => graded.filter((issue) => issue.grade === grade).length;
  const judged = graded.length - countOf("unknown");
  return GRADES.map((grade) => {
    const count = countOf(grade);
    return { grade, count, share: grade === "unknown" ? "" : percent(count, judged), meaning: GRADE_MEANINGS[grade] };
  });
}

export function worstGradesFirst({ graded }: GradeTally): GradedIssue[] {
  return graded.toSorted((a, b) => WORST_FIRST.indexOf(a.grade) - WORST_FIRST.indexOf(b.grade));
}

export function gradesHeading({ graded, model }: GradeTally): string {
  if (graded.length === 0) return "No comment was graded";
  return `${counted(graded.length, "comment")} graded by ${printableLine(model, 80)} against how each thread ended`;
}

/** Null unless the model graded a comment that it had a part in. */
export function ownAdviceWarning({ graded, model }: GradeTally): string | null {
  const roles = (["wrote", "checked"] as const).flatMap((role) => {
    const count = graded.filter(({ ownAdvice }) => ownAdvice === role).length;
    return count > 0 ? `${role} ${count}` : [];
  });
  if (roles.length === 0) return null;
  return `${printableLine(model, 80)} graded its own advice: it ${roles.join(" and ")} of these comments, and may go easy on them. For a second opinion, use --grade-model.`;
}

/** What the scan cost, and which issues have no grade. */
export function gradeNotes(tally: GradeTally): string[] {
  const { graded, notGraded, issues, asked, adviceTokens, gradeTokens } = tally;
  const skipped = [...notGraded].map(([why, count]) => `${count.toLocaleString("en")} ${NOT_GRADED[why]}`);
  const lacksThreads = graded.length === 0 && notGraded.has("no-thread");
  return [
    asked > 0 &&
      `Advice cost ${average(adviceTokens, issues)} an issue on average. The model was asked about ${asked.toLocaleString("en")} of ${counted(issues, "issue")}.`,
    totalOf(gradeTokens) > 0 && `Grading cost ${average(gradeTokens, graded.length)} a graded issue on average.`,
    graded.length > 0 && totalOf(gradeTokens) === 0 && "The cost is not known, as the server counted no tokens.",
    skipped.length > 0 && `Not graded: ${skipped.join(", ")}.`,
    lacksThreads && "An export from gh holds the threads only if comments is among the fields after --json.",
  ].filter((note) => note !== false);
}

function average(tokens: Tokens, issues: number): string {
  const each = (count: number): number => Math.round(count / issues);
  const [prompt, completion] = [tokens.prompt, tokens.completion].map((count) => each(count).toLocaleString("en"));
  return `${counted(each(totalOf(tokens)), "token")} (${prompt} prompt, ${completion} completion)`;
}
