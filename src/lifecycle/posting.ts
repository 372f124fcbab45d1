// The body of the bot's comment: its marker, its text, and whatever people have written around that.

import type { Advice } from "../advice/advice.js";
import { hasLabel } from "../advice/label-names.js";
import { keyOf, partsOfKind } from "../advice/parts.js";
import { adviceId } from "../advice/select-findings.js";
import { hasMarker, type Marker, splitComment, textHash, withMarker } from "../comment/marker.js";
import { keptForFailedReads } from "./failed-reads.js";
import type { PlanInput } from "./plan-input.js";
import { botLabelings } from "./previous-run.js";
import { roleOf } from "./renames.js";
import { ownersTold } from "./routing.js";

// advice:toolchain/nvcc-missing
const ADVICE_KEY = /^(?:earlier-)?advice:(.{1,300})$/;
// A fenced log line, or `a code span`
const QUOTED = /^```+text\r?\n([^\r\n]{1,2000})|`([^`\n]{1,1000})`/gm;
// A heading, a check or a fix, such as: **Fix:** Run `make clean`.
const LABELLED_LINE = /^\*\*.*/gm;

/** The whole body that the comment should have. Null leaves the thread as it is. */
export function commentBody(
  input: PlanInput,
  advice: Advice,
  text: string | null,
  isRestrained: boolean,
): string | null {
  const { comment, marker } = input.previous;
  if (text === null) return null;
  const fields = markerFields(input, advice, isRestrained);
  if (!comment) return withMarker(text, fields);

  const { above, text: current, below } = splitComment(comment.body);
  // Without a list of parts, the comment could not be written again as it is. So it is left for as long as it is true.
  const isUnlisted = !hasMarker(comment.body) || (isRestrained && marker !== null && !marker.parts);
  if (isUnlisted && isStillTrue(current, text, input, advice)) return null;
  // A maintainer's changes inside the text last for as long as the bot would write the same text.
  const digest = textHash(text);
  return above + withMarker(marker?.digest === digest ? current : text, fields, digest) + below;
}

function markerFields(input: PlanInput, advice: Advice, isRestrained: boolean): Omit<Marker, "version" | "digest"> {
  const { policy, previous, decisions, diagnosis } = input;
  const parts = [...new Set(advice.parts.map(keyOf))];
  const advised = signaturesIn(parts);
  const retracted = advice.retracted ? retractedSignatures(input) : undefined;
  const isConfirmed = diagnosis.turn === "check-confirms" || diagnosis.cues.includes("fix-confirmed");
  const isOnlyWarning = advice.parts.every(({ kind }) => kind === "secret" || kind === "footer");
  // The bot removes a component's label before it edits the marker. If a run stopped in between, that removal looks
  // like a person's, but the label is then one that the advice no longer wants.
  const isSurelyDeclined = (name: string): boolean =>
    roleOf(name, policy.config) !== undefined ||
    hasLabel([...advice.declined, ...(previous.marker?.declined ?? [])], name);
  const kept = { ...input.kept, ...keptForFailedReads(input, parts) };
  return {
    verdict: advice.verdict,
    signatures: [...new Set([...previous.signatures, ...advised, ...(retracted ?? [])])],
    suggestClose: advice.suggestClose,
    labels: advice.labels.map(({ name }) => name),
    declined: decisions.declinedUnderBotLogin.filter(isSurelyDeclined),
    parts,
    confirmed: isConfirmed && advised.length > 0 ? advised.slice(0, 1) : undefined,
    retracted,
    warningOnly: (isOnlyWarning && previous.parts.length === 0 && (isRestrained || advice.retracted)) || undefined,
    owners: ownersTold(input, advice),
    kept: Object.keys(kept).length > 0 ? kept : undefined,
  };
}

function signaturesIn(keys: readonly string[]): string[] {
  return keys.flatMap((key) => ADVICE_KEY.exec(key)?.[1] ?? []);
}

/** The advice that the comment held when it was retracted. If its marker is lost, today's diagnosis stands in. */
function retractedSignatures({ previous, diagnosis }: PlanInput): string[] {
  if (previous.marker) return previous.marker.retracted ?? signaturesIn(previous.parts);
  const offered = previous.parts.length > 0 ? diagnosis.findings.filter(({ band }) => band !== "silent") : [];
  return offered.map(adviceId);
}

function quotesIn(text: string, withCodeSpans = true): string[] {
  const matches = [...text.replace(LABELLED_LINE, "").matchAll(QUOTED)];
  return matches.flatMap(([, line, span]) => line ?? ((withCodeSpans && span) || []));
}

/** Whether the bot's comment quotes something that is neither in the reporter's text nor in the `planned` comment. */
export function quotesRemovedText(
  { previous, report }: Pick<PlanInput, "previous" | "report">,
  planned: string | null,
  isIssueEdited: boolean,
): boolean {
  if (planned === null) return false;
  // A code span may be the bot's own wording, so it is suspect only after an edit.
  const isEdited = isIssueEdited || report.replies.some(({ createdAt, updatedAt }) => updatedAt > createdAt);
  const texts = [planned, report.title, report.body, ...report.replies.map(({ body }) => body)];
  const quotes = quotesIn(splitComment(previous.comment?.body ?? "").text, isEdited);
  return quotes.some((quote) => !texts.some((text) => text.includes(quote)));
}

/** Whether `current` claims nothing that today's advice takes back, and quotes nothing that `fresh` does not. */
function isStillTrue(current: string, fresh: string, input: PlanInput, advice: Advice): boolean {
  const { previous } = input;
  const advised = partsOfKind(advice.parts, "advice").map(({ id }) => id);
  return (
    !advice.retracted &&
    partsOfKind(advice.parts, "update", "withdrawn", "thanks").every(({ id }) => id === "log-received") &&
    advice.suggestClose === previous.suggestClose &&
    labelsStillHold(input, advice) &&
    previous.signatures.every((id) => advised.includes(id)) &&
    partsOfKind(advice.parts, "secret").every(({ id }) => current.includes(id)) &&
    quotesIn(current).every((quote) => fresh.includes(quote))
  );
}

/** Without a marker, the comment may be from any earlier run, so every label that the bot ever added must still hold. */
function labelsStillHold({ state, policy, previous }: PlanInput, advice: Advice): boolean {
  const advised = advice.labels.map(({ name }) => name);
  const added = botLabelings(state).flatMap(({ label }) => (roleOf(label, policy.config) && label) || []);
  const claimed = previous.marker?.labels ?? added;
  return (previous.marker !== null || added.length > 0) && claimed.every((name) => hasLabel(advised, name));
}
