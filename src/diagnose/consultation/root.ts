// Applies what the model says of which failure is the root cause, as far as the report itself shows it.

import { fingerprintOf } from "../../failures/identity/fingerprint.js";
import { soundsLikeTrouble } from "../../failures/wording.js";
import type { Line } from "../../log/line.js";
import { maskSecrets } from "../../log/secrets/mask.js";
import type { Examination } from "../examine.js";
import type { MatchedFailure } from "../finding.js";
import type { Post, PostedFailure } from "../report/posts.js";
import { outranksModel, postableAdvice } from "./assess.js";
import type { AnswerWithPolicy } from "./consultation.js";

/** A shorter text, such as "Error", could be part of any line. */
export const MIN_ROOT_LENGTH = 8;

/** The model saw the lines with their log prefixes, so it may have quoted more than a cleaned line holds. */
function isSameText(text: string, root: string): boolean {
  return text.includes(root) || (text.length >= 2 * MIN_ROOT_LENGTH && root.endsWith(text));
}

/** The report's failures, with the root cause that the model named first, and without those that only follow from it. */
export function withModelRoot(examination: Examination, model: AnswerWithPolicy): readonly MatchedFailure[] {
  const { answer, policy } = model;
  if (policy.withholdOnly || answer.refused) return examination.reported;
  // Advice that fits is about the line that its signature matched, so that line stays first.
  const keepsRoot = answer.fits === true || examination.reported[0]?.own;
  const failures = keepsRoot || !answer.root ? examination.reported : ledBy(answer.root, examination);
  const [primary, ...others] = failures;
  if (!primary || !answer.explainsAll || !(answer.fits || postableAdvice(model))) return failures;
  const results = others.filter((failure) => !outranksModel(failure));
  const consequences = [...primary.consequences, ...results.map(({ root }) => root.text)];
  return [{ ...primary, consequences }, ...others.filter(outranksModel)];
}

function ledBy(root: string, { reported, posts, advisedFrom, match }: Examination): readonly MatchedFailure[] {
  const known = reported.find((failure) => isSameText(failure.root.text, root));
  if (known) return [known, ...reported.filter((failure) => failure !== known)];
  // A model may choose a better line for a failure. It may not make a failure out of a line that tells of no trouble.
  const hasFailure = reported.some(({ standing }) => standing !== "warning");
  if (!hasFailure && !soundsLikeTrouble(root)) return reported;
  for (const [index, post] of posts.slice(0, advisedFrom).entries()) {
    const failure = failureAt(root, post, reported[0], index > 0);
    // The old first failure was the same event, read at a worse line.
    if (failure) return [match(failure), ...reported.slice(1)];
  }
  return reported;
}

function failureAt(root: string, post: Post, old: PostedFailure | undefined, later: boolean): PostedFailure | null {
  const holdsRoot = ({ text, zone }: Line): boolean => zone !== "template" && isSameText(maskSecrets(text), root);
  for (const { source, lines } of post.texts) {
    const line = lines.find(holdsRoot);
    if (!line) continue;
    const frames = old?.frames ?? [];
    const isWritten = line.zone === "prose";
    // Of the reporter's own sentence, only the part that the model named is the error.
    const text = isWritten && line.text.includes(root) ? root : line.text;
    return {
      ...old,
      fingerprint: fingerprintOf(text, frames),
      root: { ...line, text },
      source,
      later,
      standing: isWritten ? "quoted" : "cause",
      missing: null,
      format: "model",
      exception: null,
      frames,
      whole: old?.whole ?? false,
      consequenceFrames: old?.consequenceFrames ?? [],
      consequences: old?.consequences.filter((consequence) => consequence !== text) ?? [],
      nearby: old ? [old.root.text, ...old.nearby] : [],
      count: 1,
    };
  }
  return null;
}
