import type { Question } from "../catalog/question.js";
import { plainProse } from "./cues/read.js";
import { says } from "./cues/says.js";
import type { Need } from "./diagnosis.js";
import type { Examination } from "./examine.js";
import type { MatchedFailure } from "./finding.js";
import type { Judgement } from "./judge.js";
import { LAST_REPLIES } from "./replies/read.js";
import { picturesError } from "./report/pictures.js";
import { type Post, showsCause } from "./report/posts.js";

const HEALTHY_LINES = 10;

function hasNcclLog(posts: readonly Post[]): boolean {
  return posts.some((post) => post.lines.some((line) => line.text.includes("NCCL INFO")));
}

/** Whether there is nothing earlier to ask for: the healthy part of the log is there, or the reporter stopped it. */
function hasItsPast({ root, exception }: MatchedFailure, posts: readonly Post[]): boolean {
  const healthy = ({ lines }: Post): number =>
    lines.filter(({ level, block, number }) => level === "info" && block === root.block && number < root.number).length;
  return exception?.type === "KeyboardInterrupt" || posts.some((post) => healthy(post) >= HEALTHY_LINES);
}

function isAnswered({ isAnsweredBy }: Question, { posts, advisedFrom }: Examination): boolean {
  const replies = posts.slice(advisedFrom);
  if (isAnsweredBy === null) return replies.length > 0;
  // What the reporter typed comes first, as only so much is read.
  const texts = ({ lines }: Post): string[] =>
    lines.toSorted((a, b) => Number(a.zone === "output") - Number(b.zone === "output")).map(({ text }) => text);
  return (
    replies.some(({ failures }) => failures.length > 0) ||
    [posts[0], ...replies.slice(-LAST_REPLIES)].some((post) => isAnsweredBy(texts(post)))
  );
}

/** What to ask the reporter for: at most one thing, which is a signature's question or else the missing cause. */
export function findNeeds(examination: Examination, { lead, cues, turn }: Judgement): Need[] {
  const { report, posts } = examination;
  if (cues.includes("pictured-trouble")) return ["error-as-text"];
  if (posts.length > 1 && says(plainProse(posts.at(-1)?.prose ?? []), "never-mind")) return [];
  if (lead?.question && turn === null && !isAnswered(lead.question, examination)) return ["question"];
  if ((lead && showsCause(lead)) || cues.includes("error-is-the-subject")) return [];
  const missing = lead?.missing ?? null;
  if (missing === "nccl-debug" && hasNcclLog(posts)) return [];
  if (lead && missing === "earlier-log" && hasItsPast(lead, posts)) return [];
  if (missing !== null) return [missing];
  const hasLogFile = [report, ...(report.replies ?? [])].some(({ files = [] }) => files.length > 0);
  const hasErrorText = lead !== undefined && lead.standing !== "warning";
  return !hasErrorText && !hasLogFile && picturesError(report.title, posts[0]) ? ["error-as-text"] : [];
}
