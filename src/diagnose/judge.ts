// Judges the failures that an issue is about, and then lets the reporter's replies overturn that.

import { blameContext } from "./blame/context.js";
import type { Weights } from "./blame/linear-model.js";
import type { GivenAdvice } from "./consultation/answer.js";
import { asAnswer } from "./consultation/answer.js";
import { withinEvidence } from "./consultation/assess.js";
import type { AnswerLookup } from "./consultation/consultation.js";
import { diagnosisQuestion } from "./consultation/digest.js";
import { withModelRoot } from "./consultation/root.js";
import type { Finding } from "./diagnosis.js";
import type { Examination } from "./examine.js";
import { judgeFailures } from "./judge-failures.js";
import { readFollowUp } from "./replies/follow-up.js";
import { replyCues } from "./replies/read.js";
import {
  findNewFailures,
  type Judgement,
  judgeNewFailures,
  judgeReplies,
  type RejudgeInput,
} from "./replies/rejudge.js";

export function judge(examination: Examination, weights: Weights, lookup?: AnswerLookup): Judgement {
  const { posts, project, advisedFrom } = examination;
  const question = lookup && diagnosisQuestion(examination, lookup.policy);
  // A report with no failure is asked about only while it is new. A reply to it needs no question from the bot.
  const isStale = examination.reported.length === 0 && posts.length > 1;
  const answer = question && (!isStale || lookup.peek(question)) ? asAnswer(lookup.need(question)) : undefined;
  const asked = lookup && answer && { answer, policy: lookup.policy };
  const reported = asked ? withModelRoot(examination, asked) : examination.reported;
  const model = asked && withinEvidence(asked, reported[0]);
  const contextAfter: RejudgeInput["contextAfter"] = (replies, meaning) =>
    blameContext(examination, weights, [...replyCues(replies, project), ...(meaning ? [meaning] : [])]);

  const opening = judgeFailures(reported, contextAfter(posts.slice(1, advisedFrom)), model);
  const replies = posts.slice(advisedFrom);
  const unanswered = { ...opening, turn: null, unconfirmed: replies.length > 0, secondRemedy: false, answer };
  if (replies.length === 0 || reported.length === 0) return unanswered;

  const input = { examination, reported, model, contextAfter };
  const advice = adviceIn(opening.findings[0]);
  const newFailures = findNewFailures(input, replies);
  // Where the bot gave no advice, no reply can be an answer to it.
  if (!advice && newFailures.length === 0)
    return { ...unanswered, ...judgeFailures(reported, contextAfter(posts.slice(1)), model) };

  const followUp = lookup ? readFollowUp({ ...examination, reported }, advice, lookup) : undefined;
  const judged =
    newFailures.length > 0 ? judgeNewFailures(input, newFailures, followUp) : judgeReplies(input, advice, followUp);
  return { ...unanswered, ...judged };
}

function adviceIn(finding: Finding | undefined): GivenAdvice | null {
  return finding && finding.band !== "silent" ? (finding.modelAdvice ?? finding.explanation) : null;
}
