import type { Question } from "../catalog/question.js";
import { plainProse } from "./cues/read.js";
import { says } from "./cues/says.js";
import type { Diagnosis, Need } from "./diagnosis.js";
import type { Examination } from "./examine.js";
import type { MatchedFailure } from "./finding.js";
import { MAX_REPLIES_READ } from "./replies/read.js";
import type { Judgement } from "./replies/rejudge.js";
import { holdsPicture, picturesError } from "./report/pictures.js";
import { type Post, showsCause } from "./report/posts.js";

const HEALTHY_LINES = 10;
/** In characters. A longer report may say enough without a log, which only a model can tell. */
const MAX_BARE_REPORT_LENGTH = 200;
const LOG_QUESTION = "Could you paste the command that you ran, and all that it printed?";

/** Whether the report is a few words, with no code, output, picture or question. */
function isFewWordsAlone({ report, posts: [opening] }: Examination): boolean {
  const text = `${report.title}\n${report.body}`;
  const isWordsAlone = opening.lines.every((line) => line.written || line.text === "") && !holdsPicture(text);
  return text.length <= MAX_BARE_REPORT_LENGTH && isWordsAlone && !says(plainProse([text]), "question");
}

function hasNcclLog(posts: readonly Post[]): boolean {
  return posts.some((post) => post.lines.some((line) => line.text.includes("NCCL INFO")));
}

/** Whether there is nothing earlier to ask for: the healthy part of the log is there, or the reporter stopped it. */
function showsEarlierLog({ root, exception }: MatchedFailure, posts: readonly Post[]): boolean {
  const healthy = ({ lines }: Post): number =>
    lines.filter(({ level, block, number }) => level === "info" && block === root.block && number < root.number).length;
  return exception?.type === "KeyboardInterrupt" || posts.some((post) => healthy(post) >= HEALTHY_LINES);
}

function isAnswered({ isAnsweredBy }: Question, { posts, advisedFrom }: Examination): boolean {
  const replies = posts.slice(advisedFrom);
  if (isAnsweredBy === null) return replies.length > 0;
  // `isAnsweredBy` reads a limited amount of text, so what the reporter typed goes before any program's output.
  const texts = ({ lines }: Post): string[] =>
    lines.toSorted((a, b) => Number(a.zone === "output") - Number(b.zone === "output")).map(({ text }) => text);
  return (
    replies.some(({ failures }) => failures.length > 0) ||
    [posts[0], ...replies.slice(-MAX_REPLIES_READ)].some((post) => isAnsweredBy(texts(post)))
  );
}

/** What to ask the reporter for. It is at most one thing: a signature's question, the missing log, or the model's question. */
export function findNeeds(
  examination: Examination,
  judgement: Judgement,
): Pick<Diagnosis, "needs" | "question" | "questionByModel"> {
  const { isFeatureRequest, unread, posts } = examination;
  const { primary, traced, answer } = judgement;
  // What was not read may hold the very thing that would be asked for.
  const mayAsk = !isFeatureRequest && !traced && unread.length === 0;
  const needs = mayAsk ? neededFrom(examination, judgement) : [];
  // Any reply answers the model's question, so that it is asked only once.
  const modelAsks = mayAsk && needs.length === 0 && !primary && posts.length === 1;
  if (modelAsks && answer?.omittedQuestion && isFewWordsAlone(examination)) {
    return { needs: ["question"], question: LOG_QUESTION, questionByModel: null };
  }
  const questionByModel = (modelAsks && answer?.question) || null;
  return {
    needs: questionByModel ? ["question"] : needs,
    question: needs.includes("question") ? (primary?.question?.text ?? null) : null,
    questionByModel,
  };
}

function neededFrom(examination: Examination, { primary, findings, cues, turn }: Judgement): Need[] {
  const { report, posts } = examination;
  if (cues.includes("pictured-trouble")) return ["error-as-text"];
  if (posts.length > 1 && says(plainProse(posts.at(-1)?.prose ?? []), "never-mind")) return [];
  // A remedy that the model is sure of is the next step, and a request beside it would only distract.
  if (findings[0]?.modelAdvice && findings[0].band === "sure") return [];
  if (primary?.question && turn === null && !isAnswered(primary.question, examination)) return ["question"];
  if ((primary && showsCause(primary)) || cues.includes("error-is-the-subject")) return [];
  const missing = primary?.missing ?? null;
  if (missing === "nccl-debug" && hasNcclLog(posts)) return [];
  if (primary && missing === "earlier-log" && showsEarlierLog(primary, posts)) return [];
  if (missing !== null) return [missing];
  const hasLogFile = [report, ...(report.replies ?? [])].some(({ files = [] }) => files.length > 0);
  const hasErrorText = primary !== undefined && primary.standing !== "warning";
  return !hasErrorText && !hasLogFile && picturesError(report.title, posts[0]) ? ["error-as-text"] : [];
}
