// An issue with labels and no comment has no marker to keep an opinion in. Its labels still tell which step was taken.

import type { Config } from "../config/config.js";
import type { Diagnosis, Opinion, Verdict } from "../diagnose/diagnosis.js";
import { isBlame } from "../diagnose/diagnosis.js";
import { botLabelings } from "./decisions.js";
import { standingVerdict } from "./failed-reads.js";
import type { IssueState } from "./issue.js";
import { readPreviousRun } from "./previous-run.js";
import { roleOf } from "./renames.js";
import { BACKFILLED, commentShownAt } from "./stamps.js";

/** What an issue shows of the bot's last judgement. */
export interface Shown {
  readonly verdict: Verdict;
  /** Blame that a burst withheld. */
  readonly inBurst: boolean;
  readonly closing: boolean;
  /** Whether a cause was offered, if only in a comment that was held back or deleted. */
  readonly advised: boolean;
  /** Those that the comment speaks of. Undefined where no comment holds the verdict. */
  readonly signatures: readonly string[] | undefined;
  readonly writtenAt: string | undefined;
}

/** Null where the bot has left no verdict. */
export function readShown(state: IssueState, config: Config): Shown | null {
  const standing = readPreviousRun(state, config);
  const { said, posted, labels } = standing;
  const verdict = standingVerdict(standing, config);
  const roles = labels.map((name) => roleOf(name, config));
  const wasHeld = botLabelings(state).some(({ label }) => label === BACKFILLED.name);
  if (verdict === "none") return null;
  return {
    verdict,
    inBurst: verdict !== "project" && roles.includes("possible-regression"),
    closing: said?.suggestClose ?? roles.includes("suggest-close"),
    advised: said ? said.signatures.length > 0 : wasHeld || commentShownAt(state, config) !== undefined,
    signatures: said?.signatures,
    writtenAt: said ? posted?.updatedAt : undefined,
  };
}

/** An opinion from each band that could have led to what is shown. */
export function impliedOpinions({ verdict, inBurst }: Shown, { model: { thresholds } }: Config): Opinion[] {
  const chances = isBlame(verdict) || inBurst ? [thresholds.blame, 1] : [0, thresholds.lead, 0.5];
  return chances.map((setUp) => ({ setUp, kind: verdict === "usage" ? "usage" : "environment" }));
}

/** How well a diagnosis accounts for what is shown: in full, in its verdict alone, or not at all. */
export type Fit = "exact" | "verdict" | null;

export function fitOf({ verdict, findings: [lead] }: Diagnosis, shown: Shown): Fit {
  if (shown.inBurst ? !isBlame(verdict) : verdict !== shown.verdict) return null;
  const advises = !!lead?.explanation && lead.band !== "silent";
  const { signatures } = shown;
  if (signatures && (advises ? !signatures.includes(lead.signature ?? "") : signatures.length > 0)) return null;
  const isExact = isBlame(verdict) ? lead?.closable === shown.closing : advises === shown.advised;
  return isExact ? "exact" : "verdict";
}
