import { because, type Reason } from "../reasons/reason.js";
import { isKnownBug } from "./blame/caps.js";
import { pointsAtProject } from "./blame/signs.js";
import { SCREENSHOT } from "./consultation/screenshots.js";
import { type Diagnosis, type Finding, MAX_FINDINGS } from "./diagnosis.js";

type Evidence = Pick<Diagnosis, "findings" | "cues" | "turn" | "unread"> & {
  /** The reporter's last reply does not plainly confirm the advice. */
  readonly unconfirmed?: boolean;
  /** A model is plugged in, and did not answer. */
  readonly incomplete?: boolean | undefined;
  /** A model judged the report, and has weighed its wording already. */
  readonly byModel?: boolean;
};

/** What in the report rules out a close suggestion, or null if nothing does. */
export function reasonToKeepOpen(evidence: Evidence): Reason | null {
  const { findings, cues, turn, unread } = evidence;
  if (unread.length > 0) return because("unread");
  if (evidence.incomplete) return because("model-missing");
  if (findings.length >= MAX_FINDINGS) return because("too-many-findings");
  if (findings.some(({ source }) => source === SCREENSHOT)) return because("from-screenshot");
  const isConfirmed = turn === "fix-confirmed" || turn === "check-confirms";
  if (evidence.unconfirmed || (turn !== null && !isConfirmed)) return because("left-open");

  if (findings.every(({ verdict, blamed }) => verdict === "upstream" && !blamed)) {
    // Frames alone are slight evidence, which any cue against them outweighs.
    const cue = cues.find((one) => pointsAtProject(one));
    return cue ? because(cue) : null;
  }
  if (!findings.every(({ blamed }) => blamed)) return because("unaccounted");
  // If the project's own instructions or image lead to a set-up fault, the project has something to mend.
  const areKnownBugs = findings.every(({ explanation }) => explanation !== null && isKnownBug(explanation));
  const followed = cues.find((cue) => cue === "as-documented" || cue === "own-artefact");
  if (followed && !evidence.byModel && !areKnownBugs) return because(followed);
  const open = turn === "fix-confirmed" ? undefined : findings.find(({ closable }) => !closable);
  return open ? whyNotClosable(open) : null;
}

function whyNotClosable({ explanation, modelAdvice, band }: Finding): Reason {
  if (band !== "sure") return because("no-remedy");
  if (modelAdvice) return because("model-unsure");
  if (!explanation?.closable) return because("not-closable");
  return because(explanation.kind === "fixed" ? "maybe-not-older" : "not-sure-enough");
}
