import { because, type Reason } from "../reasons/reason.js";
import { pointsAtProject } from "./blame/signs.js";
import type { Cue } from "./cues/cue.js";
import { type Diagnosis, MAX_FINDINGS } from "./diagnosis.js";

/** What a reply can hold against closing, short of overturning the diagnosis. */
const RESERVATIONS: readonly Cue[] = ["more-trouble", "disputes-the-verdict", "check-output", "unread-picture"];

export function reasonToKeepOpen({
  findings,
  cues,
  turn,
  unread,
}: Pick<Diagnosis, "findings" | "cues" | "turn" | "unread">): Reason | null {
  if (unread.length > 0) return because("unread");
  if (findings.length >= MAX_FINDINGS) return because("too-many-findings");
  if (turn !== null && turn !== "fix-confirmed" && turn !== "check-confirms") return because("left-open");
  const isElsewhere = findings.every(({ verdict }) => verdict === "upstream");
  if (!isElsewhere && !findings.every(({ blamed }) => blamed)) return because("unaccounted");
  // The reporter has said that it is solved, which outweighs any doubt but further trouble.
  if (turn === "fix-confirmed") return cues.includes("more-trouble") ? because("more-trouble") : null;

  const open = findings.find(({ blamed, closable }) => blamed && !closable);
  if (open && !open.explanation?.closable) return because("not-closable");
  if (open) return because(open.explanation?.kind === "fixed" ? "maybe-not-older" : "not-sure-enough");
  // Frames alone are slight evidence, which any cue outweighs.
  const isByFrames = findings.some(({ blamed }) => !blamed);
  const cue = cues.find((one) => RESERVATIONS.includes(one) || (isByFrames && pointsAtProject(one)));
  return cue ? because(cue) : null;
}
