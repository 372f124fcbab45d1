// The rule for built-in advice that weakens security or deletes data. A repository's own signatures are not held to it.
import type { Flaw } from "../../src/catalog/files/lint.js";
import { textsOf } from "../../src/catalog/parts.js";
import type { FaultSignature } from "../../src/catalog/schema.js";
import { sentencesIn } from "../../src/catalog/text/advice-text.js";
import { risksIn } from "../../src/catalog/text/risks.js";

export function* riskFlaws(signature: FaultSignature): Generator<Flaw> {
  for (const [path, text] of textsOf(signature)) {
    const reason = path[0] === "fix" ? whyFixIsUnsafe(text) : path[0] === "check" ? whyCheckIsUnsafe(text) : null;
    if (reason) yield { path, reason };
  }
}

function whyCheckIsUnsafe(check: string): string | null {
  const [risk] = risksIn(check);
  return risk ? `a check may only look, but this one ${risk}` : null;
}

/**
 * The warning belongs in the risky sentence itself, because the bot leaves out sentences that do not fit a
 * reporter.
 */
function whyFixIsUnsafe(fix: string): string | null {
  let earlierRisk: string | undefined;
  for (const sentence of sentencesIn(fix)) {
    const risks = risksIn(sentence);
    const unsaid = risks.find((risk) => !sentence.includes(risk));
    if (unsaid) return `this sentence must say that it "${unsaid}": ${sentence}`;
    if (earlierRisk && risks.length === 0) return `the step that ${earlierRisk} must come last, after: ${sentence}`;
    earlierRisk ??= risks[0];
  }
  return null;
}
