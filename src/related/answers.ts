// Maintainers' answers to the earlier issues that are closest to a report, for a model to read and cite. A model can
// tell when an answer does not apply, so "closest" is looser than the rule for the links of a comment.
import type { Source } from "../diagnose/consultation/accept.js";
import { clip } from "../diagnose/consultation/report-text.js";
import type { Diagnosis } from "../diagnose/diagnosis.js";
import { withoutHtmlComments } from "../diagnose/report/sections.js";
import { gistOf } from "../failures/identity/likeness.js";
import { isSameFailure } from "../failures/identity/similarity.js";
import { weigh, weightOf, wordsOf } from "../failures/identity/words.js";
import { maskLines, maskSecrets } from "../log/secrets/mask.js";
import { type Fault, faultOf } from "./faults.js";
import { findAnswer, isCommentAddress, LAST_REMARKS, type Remark, statesSomething } from "./resolution.js";

/** What an issue is about. */
export interface Topic {
  /** Masked and shortened, as is `error`. */
  readonly title: string;
  /** The first finding's root cause. Empty if there is none. */
  readonly error: string;
  readonly titleWords: readonly string[];
  readonly errorWords: readonly string[];
  readonly faults: readonly Fault[];
}

/** A maintainer's own words in answer to an issue. */
export interface MaintainerAnswer extends Pick<Remark, "url" | "createdAt"> {
  readonly text: string;
}

export const MAX_ANSWERS = 3;
const MAX_ANSWER_LENGTH = 1000;
const MAX_TITLE_LENGTH = 150;
const MAX_ERROR_LENGTH = 250;
/** Only the start of a comment is masked, but enough of it that a secret which the cut would split is still found. */
const MAX_MASKED_LENGTH = 10_000;
const MAX_FAULTS = 3;
/** Words of this weight or less, such as "with" and "when", say nothing of a topic. */
const STOP_WEIGHT = 4;
/** Two errors or titles are close if their shared words weigh this much, and are this part of both. */
const MIN_SHARED_WEIGHT = 24;
const MIN_SHARE = 0.6;

// The "[Bug] " that a template puts before a title
const TITLE_TAG = /^\[[^\]]{0,30}\]/;

export function topicOf(title: string, { findings }: Pick<Diagnosis, "findings">): Topic {
  const shown = clip(maskSecrets(title), MAX_TITLE_LENGTH);
  const error = findings[0]?.rootCause.text ?? "";
  return {
    title: shown,
    error: clip(error, MAX_ERROR_LENGTH),
    titleWords: withoutStopWords(wordsOf(shown.replace(TITLE_TAG, ""))),
    errorWords: withoutStopWords(wordsOf(gistOf(error))),
    faults: findings.slice(0, MAX_FAULTS).map(faultOf),
  };
}

function withoutStopWords(words: readonly string[]): string[] {
  return words.filter((word) => weightOf(word) > STOP_WEIGHT);
}

/** The keys of an index of topics. Two topics that are close share one. */
export function topicKeys({ titleWords, errorWords, faults }: Topic): string[] {
  const ofFaults = faults.flatMap(({ likeness, known }) =>
    [...withoutStopWords(likeness?.words ?? []), known ?? []].flat(),
  );
  return [...new Set([...titleWords, ...errorWords, ...ofFaults])];
}

/** From 0 to 1: how much of two lists of words is shared, by weight. Zero if the shared words are too few to tell. */
function overlap(a: readonly string[], b: readonly string[]): number {
  const shared = weigh(a.filter((word) => b.includes(word)));
  return shared < MIN_SHARED_WEIGHT ? 0 : (2 * shared) / (weigh(a) + weigh(b));
}

/** The same failure scores 2, the same known fault 1, and similar words at most 1. */
function errorCloseness(a: Topic, b: Topic): number {
  // As with links, the shared failure must come first in one of the two reports.
  const showsFirstOf = (one: Topic, other: Topic): boolean =>
    one.faults.some(({ likeness }) => isSameFailure(likeness, other.faults[0]?.likeness ?? null));
  if (showsFirstOf(a, b) || showsFirstOf(b, a)) return 2;
  const known = a.faults[0]?.known;
  return known && known === b.faults[0]?.known ? 1 : overlap(a.errorWords, b.errorWords);
}

/** Zero unless the errors or the titles are close. */
function closeness(a: Topic, b: Topic): number {
  const ofErrors = errorCloseness(a, b);
  const ofTitles = overlap(a.titleWords, b.titleWords);
  return Math.max(ofErrors, ofTitles) >= MIN_SHARE ? ofErrors + ofTitles : 0;
}

/** The issues that are close to `topic`: the closest first, and among equals the newest. */
export function closestFirst<Issue extends { readonly number: number; readonly topic: Topic }>(
  topic: Topic,
  issues: readonly Issue[],
): Issue[] {
  return issues
    .map((issue) => ({ issue, score: closeness(topic, issue.topic) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score || b.issue.number - a.issue.number)
    .map(({ issue }) => issue);
}

/**
 * The thread's answer if a maintainer wrote it, or without one a maintainer's last statement. What they quote of others
 * is left out, because the hosts in a source's text may be named in the model's advice.
 */
export function maintainerAnswerIn(thread: readonly Remark[]): MaintainerAnswer | null {
  const remarks = thread.slice(-LAST_REMARKS);
  const answer = findAnswer(remarks) ?? findAnswer(remarks, statesSomething);
  if (answer?.role !== "maintainer") return null;
  const lines = withoutHtmlComments(answer.body.slice(0, MAX_MASKED_LENGTH)).split("\n");
  const text = maskLines(lines.filter((line) => !line.trimStart().startsWith(">")))
    .join("\n")
    .trim();
  const url = answer.url && isCommentAddress(answer.url) ? answer.url : null;
  return text === "" ? null : { text: clip(text, MAX_ANSWER_LENGTH), url, createdAt: answer.createdAt };
}

/** The earlier issue's title and error are a stranger's text, so they go in the source's title and not in its text. */
export function answerSource(
  { number, topic }: { readonly number: number; readonly topic: Topic },
  answer: MaintainerAnswer,
  repositoryUrl: string | null,
): Source {
  const error = topic.error === "" ? "" : `, whose error was: ${topic.error}`;
  return {
    title: `A maintainer's answer to the earlier issue "${topic.title}"${error}`,
    url: answer.url ?? `${repositoryUrl ?? "."}/issues/${number}`,
    text: answer.text,
  };
}
