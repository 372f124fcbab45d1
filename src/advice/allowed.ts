// Every rule of the form "do not say this when…". The last rule obeys `context.restraint`, and lifecycle/restraint.ts
// lists the states of a thread that cause one.

import type { Config } from "../config/config.js";
import type { Diagnosis, Verdict } from "../diagnose/diagnosis.js";
import type { IssueContext } from "./advice.js";
import { keyOf, type Part } from "./parts.js";

/** Whether config allows a comment under this verdict. `/triage` is answered unless comments are off altogether. */
export function mayComment(verdict: Verdict, { comment }: Config, { adviceRequested }: IssueContext): boolean {
  return comment.includes(verdict) || (adviceRequested === true && comment.length > 0);
}

/** Whether the repository wants this statement on such a report. */
export function isWanted(
  part: Part,
  { verdict, isFeatureRequest }: Pick<Diagnosis, "verdict" | "isFeatureRequest">,
  config: Config,
  context: IssueContext,
): boolean {
  const kinds = config.commentKinds;
  if (part.kind === "secret") return config.comment.length > 0;
  if (part.kind === "retraction") return true;
  if (!mayComment(verdict, config, context)) return false;
  switch (part.kind) {
    case "advice":
      return !isFeatureRequest && (part.certainty === "likely" ? kinds.explanations : kinds.leads);
    case "earlier-advice":
      return !isFeatureRequest && (kinds.explanations || kinds.leads);
    case "redirect":
      return !isFeatureRequest && kinds.redirects;
    case "unread":
      return !isFeatureRequest;
    case "request":
      return kinds.requests && !context.unfetched;
    case "link":
    case "burst":
      return kinds.related;
    case "brief":
      return config.brief || context.adviceRequested === true;
    case "mention":
      return config.routing.includes("mention");
    default:
      return true;
  }
}

/** Whether this statement may be made, given what the bot has already said on the issue. */
export function fitsThread(part: Part, { previous, restraint }: IssueContext): boolean {
  if (!previous) return true;
  // These three take something back, so they need a comment that said it, and no restraint stops them.
  if (part.kind === "earlier-advice") return previous.signatures.includes(part.id);
  if (part.kind === "retraction") return previous.parts.length > 0 || (part.isOverruled && !restraint);
  if (part.kind === "burst" && part.burst.withholdsBlame && previous.signatures.length > 0) return true;

  if (!restraint || (part.kind === "secret" && restraint.mayWarn)) return true;
  // A marker of an earlier release may know only the kind of a part.
  return previous.parts.includes(keyOf(part)) || previous.parts.includes(part.kind);
}
