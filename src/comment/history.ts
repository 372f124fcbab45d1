// What the comment says of other issues. Numbers, states and links only: their words are strangers' text.

import type { Story } from "../advice/advice.js";
import type { Burst } from "../related/bursts.js";
import { compareWithRelease } from "../related/releases.js";
import type { Precedent } from "../related/resolution.js";
import { code, listed, paragraphs } from "./markdown.js";

const MAX_LISTED = 5;

export const OWN_BURST = "**This may be a regression.**";

const CLOSED_AS: Readonly<Record<string, string>> = {
  completed: "closed as completed",
  not_planned: "closed as not planned",
  duplicate: "closed as a duplicate",
};

const ANSWERS = {
  maintainer: "a maintainer's answer",
  reporter: "a reply in which its reporter says that it is solved",
};

function reference({ number, state, stateReason }: Pick<Precedent, "number" | "state" | "stateReason">): string {
  if (state === null) return `#${number}`;
  return `#${number} (${state === "open" ? "open" : (CLOSED_AS[stateReason ?? ""] ?? "closed")})`;
}

export function burstNote({ reporters, hours, issues, withholdsBlame }: Burst): string {
  const count =
    `${reporters} people reported this same error within ${hours} hours, ` +
    `which is far more than usual: see ${listed(issues.slice(-MAX_LISTED).map(reference))}.`;
  return withholdsBlame
    ? `**This may be a broken release.** ${count} It may not be your set-up at all, so this issue should stay open.`
    : `${OWN_BURST} ${count}`;
}

export function relatedNote(story: Story): string {
  const { related } = story;
  const heading = `**The same error was reported in ${listed(related.map(reference))}.**`;
  const outcomes = related.flatMap((precedent) => outcome(precedent) ?? []);
  if (outcomes.length === 0) {
    const isSolved = related.some(({ stateReason }) => stateReason === "completed");
    return `${heading} ${isSolved ? "A fix or workaround may be there." : "The discussion there may help."}`;
  }
  const lines = outcomes.length === 1 ? ` ${outcomes[0]}` : `\n\n${outcomes.map((line) => `- ${line}`).join("\n")}`;
  return paragraphs([heading + lines, upgradeNote(story)]);
}

function outcome({ number, fix, release, answer }: Precedent): string | null {
  const parts = [
    fix && `was fixed by ${fix.name}${release === null ? "" : ` (released in ${code(release)})`}`,
    answer && `has ${answer.url === null ? ANSWERS[answer.by] : `[${ANSWERS[answer.by]}](${answer.url})`}`,
  ].filter((part) => part !== null);
  return parts.length > 0 ? `#${number} ${parts.join(" and ")}.` : null;
}

function upgradeNote({ related, diagnosis, project }: Story): string | null {
  const release = related.find((precedent) => precedent.release)?.release;
  const standing = release && compareWithRelease(diagnosis, release, project);
  if (!standing) return null;
  const version = code(diagnosis.facts.project ?? "");
  return standing === "older"
    ? `This report is from ${version}, so please upgrade to ${code(release)} or later and try again.`
    : `This report is from ${version}, which is no older than that release, so the error is back or has another source.`;
}
