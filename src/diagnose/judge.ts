import type { Reason } from "../reasons/reason.js";
import { assess, type BlameContext, featuresOf } from "./blame/assess.js";
import { probability, type Weights } from "./blame/estimate.js";
import { verdictOf } from "./blame/verdict.js";
import { TRACING_CUES } from "./blame/vetoes.js";
import { listReasons } from "./blame/why.js";
import type { Cue } from "./cues/cue.js";
import type { Diagnosis, Finding, Turn } from "./diagnosis.js";
import type { Examination } from "./examine.js";
import { type MatchedFailure, toFinding } from "./finding.js";
import type { Answer } from "./replies/answers.js";
import { LAST_REPLIES, lastAnswer, readCheckIn, replyCues, runsCheck } from "./replies/read.js";
import { holdsPicture, picturesTrouble } from "./report/pictures.js";
import type { Post } from "./report/posts.js";

export interface Judgement extends Pick<Diagnosis, "findings" | "turn" | "cues" | "traced" | "reasons"> {
  /** What the leading finding was made from. */
  readonly lead: MatchedFailure | undefined;
}

/** The wording alone makes a report traced from this estimate on. */
export const TRACED = { from: 0.45 };

const TURNS: Readonly<Record<Answer, Turn>> = {
  "fix-failed": "fix-failed",
  "check-passed": "check-passes",
  "check-confirms": "check-confirms",
  "fix-confirmed": "fix-confirmed",
  solved: "fix-confirmed",
  "solved-otherwise": "fix-confirmed",
};

function contextOf(examination: Examination, weights: Weights, later: readonly Cue[]): BlameContext {
  const { opening, facts, first, report } = examination;
  const cues = [...new Set([...opening.cues, ...later])];
  const traced =
    TRACING_CUES.some((cue) => cues.includes(cue)) ||
    probability(weights.traced, featuresOf(first[0], opening, opening.cues)) >= TRACED.from;
  return {
    weights,
    opening,
    facts,
    cues,
    traced,
    adviceRequested: report.adviceRequested ?? false,
    consultation: report.consultation,
  };
}

function judgeAll(failures: readonly MatchedFailure[], context: BlameContext): Omit<Judgement, "turn"> {
  const { consultation, cues, traced } = context;
  const judged = failures.map((failure, at): [Finding, Reason[]] => {
    // The model was shown the leading failure, so of the others it may only withhold.
    const own =
      at > 0 && consultation ? { ...context, consultation: { ...consultation, withholdOnly: true } } : context;
    const assessment = assess(failure, own);
    const finding = toFinding(failure, assessment, verdictOf(failure, assessment, own));
    return [finding, listReasons(finding, failure, own)];
  });
  const [findings, reasons] = [judged.map(([finding]) => finding), judged.flatMap(([, why]) => why)];
  return { findings, reasons, cues, traced, lead: failures[0] };
}

function isSameFault({ explanation: a }: MatchedFailure, { explanation: b }: MatchedFailure): boolean {
  return a !== null && b !== null && a.id === b.id && a.subject === b.subject;
}

/** Judges the first failures, then lets the replies overturn that. */
export function judge(examination: Examination, weights: Weights): Judgement {
  const { first, posts, project } = examination;
  const after = (replies: readonly Post[], ...more: Cue[]): BlameContext =>
    contextOf(examination, weights, [...replyCues(replies, project), ...more]);
  const replies = posts.slice(1);
  const answers = posts.slice(examination.advisedFrom);
  const readings = answers.map((reply, at) =>
    first[0] && at >= answers.length - LAST_REPLIES ? readCheckIn(reply, first[0]) : null,
  );
  // A check that fails prints an error, which is no new failure.
  const further = examination.further.filter(
    ({ root }) => !readings.some((reading) => reading?.lines.includes(root.text)),
  );

  if (!further.every((failure) => first.some((known) => isSameFault(failure, known)))) {
    // What the reporter says of a new failure is no evidence about the first, and the model has not seen it.
    const earlier = judgeAll(first, after(posts.slice(1, examination.furtherFrom)));
    const later = judgeAll(further, { ...after(replies), consultation: undefined });
    // A settled fault gives way to the new one. An open one still leads.
    const isSettled = earlier.findings.every(
      ({ verdict, band }) => band === "lead" || !["project", "unknown"].includes(verdict),
    );
    const [a, b] = isSettled ? [later, earlier] : [earlier, later];
    const findings = [...a.findings, ...b.findings];
    return { ...later, lead: a.lead, findings, reasons: [...a.reasons, ...b.reasons], turn: "new-failure" };
  }

  const advised = judgeAll(first, after(posts.slice(1, examination.advisedFrom)));
  const { band, explanation } = advised.findings[0] ?? {};
  if (answers.length === 0) return { ...advised, turn: null };
  // Where the bot gave no advice, no reply can be an answer to it.
  if (!explanation || band === "silent") return { ...judgeAll(first, after(replies)), turn: null };
  if (picturesTrouble(answers)) return { ...judgeAll(first, after(replies, "pictured-trouble")), turn: "new-failure" };

  const said = lastAnswer(answers, readings, explanation);
  // A fault that is pasted again, in whatever words, is not fixed.
  const answer =
    said && TURNS[said] === "fix-confirmed" && further.some(({ standing }) => standing === "cause") ? null : said;
  if (answer) return { ...judgeAll(first, after(replies, answer)), turn: TURNS[answer] };
  const checked: Cue[] = runsCheck(answers, explanation) ? ["check-output"] : [];
  const pictured: Cue[] = answers.some(holdsPicture) ? ["unread-picture"] : [];
  return { ...judgeAll(first, after(replies, ...checked, ...pictured)), turn: null };
}
