// Whether a first comment is posted, and what becomes of the one that is there.

import type { Advice } from "../advice/advice.js";
import { type Claims, hasMarker, type Marker, splitComment, textHash, withMarker } from "../comment/marker.js";
import { THANKS_COMMENT, WITHDRAWN_COMMENT, writeComment } from "../comment/render.js";
import type { Label } from "../config/labels.js";
import { because, type Reason } from "../reasons/reason.js";
import type { Result } from "../result/result.js";
import { botLabelings, lastCommand } from "./decisions.js";
import { type Comment, hasLabel } from "./issue.js";
import type { PreviousRun } from "./previous-run.js";
import { roleOf } from "./renames.js";
import type { Situation } from "./situation.js";
import { BACKFILLED, stampForComment, stampForSilence } from "./stamps.js";
import { reporterReplies } from "./thread.js";
import { stillHolds } from "./withdraw-only.js";

export const HELD = because("comment-held");

/** Why the advice is not posted, on an issue that has none. */
function reasonNotToPost({ state, standing, decisions, deletion, mode }: Situation): Reason | null {
  const { retracted, rerunRequested, hushed } = decisions;
  if (retracted && !rerunRequested) return because("was-retracted");
  if (hushed !== null) return hushed;
  const command = lastCommand(state);
  // A warning that stands alone has taken the place of a deleted comment.
  const deletedAt = standing.posted?.createdAt ?? deletion?.at;
  if (deletedAt && !(command && command.createdAt >= deletedAt)) return because("comment-deleted");
  if (mode !== "usual") return mode === "hold" ? HELD : null;
  const held = botLabelings(state).find(({ label }) => label === BACKFILLED.name);
  if (!held || command) return null;
  return reporterReplies(state).some(({ createdAt }) => createdAt > held.createdAt) ? null : HELD;
}

/** The comment with new advice. A note above the marker stays, and so do edits to advice that has not changed. */
export function rewritten({ posted, marker }: PreviousRun, text: string, claims: Claims): string {
  const parts = splitComment(posted?.body ?? "");
  const digest = textHash(text);
  return parts.note + withMarker(marker?.digest === digest ? parts.text : text, claims, digest);
}

/** The comment as it is, with a warning of the secrets that are new to it. Null if there are none. */
export function withNewWarning(posted: Comment, marker: Marker, secrets: readonly string[]): string | null {
  const { note, text } = splitComment(posted.body);
  const warned = marker.secrets ?? secrets.filter((kind) => text.includes(kind));
  const fresh = secrets.filter((kind) => !warned.includes(kind));
  if (fresh.length === 0) return null;
  const warning = writeComment({ secrets: fresh, story: null });
  return note + withMarker(`${warning}\n\n${text}`, { ...marker, secrets: [...warned, ...fresh] }, marker.digest);
}

/** Where the advice may not be posted, the warning of a secret still is, once. */
export function allowedComment(
  situation: Situation,
  { comment }: Advice,
): Pick<Advice, "comment"> & { silence: Reason | null } {
  const { state, standing, deletion, mode } = situation;
  const { posted, marker } = standing;
  if (comment === null || (posted && !marker?.warningOnly)) return { comment, silence: null };
  const silence = reasonNotToPost(situation);
  if (silence === null) return { comment, silence };
  const mayWarn = posted !== undefined || !(deletion?.warned || state.issue.locked || mode === "hold");
  return { comment: mayWarn && comment.secrets.length > 0 ? { ...comment, story: null } : null, silence };
}

export function claimsOf(situation: Situation, result: Result, outline: Advice["comment"], silenced: boolean): Claims {
  const { diagnosis, decisions, standing, kept, deletion, policy } = situation;
  const { secrets = [], story } = outline ?? {};
  const mentions = (typeof story === "object" && story?.mentions) || [];
  const hadMention = deletion !== null && policy.config.routing.includes("mention");
  const voiced = diagnosis.findings.filter(({ band }) => band !== "silent" || diagnosis.turn !== null);
  const signatures = decisions.retracted ? [] : voiced.flatMap(({ signature }) => signature ?? []);
  return {
    verdict: result.verdict,
    signatures: [...new Set(signatures)],
    suggestClose: result.suggestClose,
    labels: [...result.labels],
    declined: [...decisions.declined],
    secrets: secrets.length > 0 ? [...secrets] : undefined,
    warningOnly: silenced || (result.comment === null && standing.marker?.warningOnly) || undefined,
    owners: standing.marker?.owners ?? (mentions.length > 0 || hadMention ? [...mentions] : undefined),
    kept,
  };
}

/** For a comment with nothing left to say. Whoever sent what it asked for has done nothing that needs withdrawing. */
function lastWord({ state, standing, policy, diagnosis }: Situation): string {
  const labels = [...botLabelings(state).map(({ label }) => label), ...(standing.marker?.labels ?? [])];
  const wasAsked = labels.some((label) => roleOf(label, policy.config) === "needs-info");
  const [lead] = diagnosis.findings;
  const isWhole = lead
    ? lead.standing !== "wrapper"
    : diagnosis.contents.isBugReport && policy.config.required.length > 0;
  return isWhole && diagnosis.needs.length === 0 && (wasAsked || lead?.later) ? THANKS_COMMENT : WITHDRAWN_COMMENT;
}

/** With its marker. Null leaves the thread as it is. */
export function wantedComment(
  situation: Situation,
  text: string | null,
  claims: Claims,
  withdraws: boolean,
): string | null {
  const { standing, decisions, failedReads, diagnosis } = situation;
  const { posted, marker, said } = standing;
  if (!posted) return text && rewritten(standing, text, claims);
  const secrets = claims.secrets ?? [];
  if (marker && claims.warningOnly) return withNewWarning(posted, marker, secrets);
  if (decisions.retracted) return rewritten(standing, text ?? WITHDRAWN_COMMENT, claims);
  // Whoever took the marker out has made the comment their own, for as long as its advice holds.
  if (!hasMarker(posted.body) && !withdraws && secrets.length === 0) return null;
  const wouldLoseLines =
    failedReads.some(({ affectsVerdict, onlyAdds }) => !affectsVerdict && !onlyAdds) && diagnosis.turn === null;
  const stays = said && stillHolds(said, claims) && (decisions.hushed || (wouldLoseLines && stillHolds(claims, said)));
  return stays ? withNewWarning(posted, said, secrets) : rewritten(standing, text ?? lastWord(situation), claims);
}

export function stamp(
  situation: Situation,
  adding: readonly Label[],
  comment: Advice["comment"],
  silence: Reason | null,
): Label[] {
  const { state, policy, standing, decisions, deletion, archived } = situation;
  const names = adding.map(({ name }) => name);
  const warns = (comment?.secrets.length ?? 0) > 0;
  // Nothing but a warning could be posted again on an issue that a maintainer has taken on.
  const couldReturn = warns
    ? !state.issue.locked
    : comment !== null && !decisions.hushed && (!decisions.retracted || decisions.rerunRequested);
  const label = couldReturn
    ? stampForComment(state, policy.config, names, { postedAt: standing.posted?.createdAt, warns })
    : !standing.posted && !deletion && stampForSilence(state, policy.config, names, silence === HELD);
  return label && !hasLabel([...archived, ...state.issue.labels], label.name) ? [label] : [];
}
