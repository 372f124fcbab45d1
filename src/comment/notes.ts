// The parts of the comment that do not depend on one finding.
import type { Diagnosis, Turn, Unread } from "../diagnose/diagnosis.js";
import { code, listed, prose, sentence } from "./markdown.js";

const MAX_LISTED = 5;

const TURNS: Readonly<Record<Turn, string>> = {
  "new-failure":
    "**Update: the follow-up shows a different failure.** The earlier diagnosis does not explain it, so that verdict is withdrawn and this issue should stay open.",
  "check-confirms": "**Update: that output confirms it.** Thanks for running the check.",
  "check-passes":
    "**Update: the check passes for you, so the earlier diagnosis is withdrawn.** Thanks for trying it. This issue should stay open for a maintainer to look at.",
  "fix-failed":
    "**Update: the error is still there, so the earlier diagnosis is withdrawn.** Sorry for the detour. This issue should stay open for a maintainer to look at.",
  "fix-confirmed": "**Update: the fix worked.** Thanks for confirming.",
};

/** The bot takes credit only where the reply gives it. */
export function updateNote({ turn, cues }: Diagnosis): string | null {
  if (cues.includes("solved")) return "**Update: good to hear that it is solved.** Thanks for reporting back.";
  if (cues.includes("solved-otherwise")) {
    return "**Update: the cause was something else, so the earlier diagnosis is withdrawn.** Thanks for reporting back.";
  }
  return turn && TURNS[turn];
}

export const CUT_SHORT =
  "That trace stops before its error line. If you still have the log, please paste the rest of it.";

export function secretNote(kinds: readonly string[]): string {
  const names = listed(kinds.map((kind) => prose(kind)));
  const [it, was] = kinds.length === 1 ? ["it", "a live secret"] : ["them", "live secrets"];
  return (
    `> [!WARNING]\n> **This issue seems to contain ${was} (${names}). Please revoke ${it} now.** ` +
    `Editing the text is not enough: the edit history and notification emails still hold ${it}.`
  );
}

export const UNADVISED = {
  noFailure: "**No failure was found in this report,** so there is no advice to give.",
  noFault: "**No known fault was found to explain this failure,** so there is no advice to give.",
} as const;

export function mentionNote(owners: readonly string[]): string {
  return `cc ${owners.map((name) => `@${name}`).join(" ")}, for the part of the project that this seems to be in.`;
}

export function unreadNote(unread: readonly Unread[]): string {
  const items = unread
    .slice(0, MAX_LISTED)
    .map(({ source, reason }) => `- ${code(source, 100)}: ${sentence(prose(reason, 200))}`);
  if (unread.length > MAX_LISTED) items.push(`- and ${unread.length - MAX_LISTED} more.`);
  return `**Part of this report could not be read.** If the error is in that part, please paste the lines around it in a reply.\n\n${items.join("\n")}`;
}
