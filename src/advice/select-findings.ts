import { packOf } from "../catalog/parts.js";
import type { Policy } from "../config/settings.js";
import type { Diagnosis, Finding } from "../diagnose/diagnosis.js";
import type { Story } from "./advice.js";

/** A second built-in explanation is mostly the first fault again or a stray line, unless it is sure and of another field. */
function isApart({ blamed, signature }: Finding, main: Finding): boolean {
  return blamed && packOf(signature ?? "") !== packOf(main.signature ?? "");
}

/** The findings that a comment speaks of. In a burst nothing is sure, so an explanation is only a lead. */
export function selectFindings(
  { findings, turn, verdict, cues, request }: Diagnosis,
  { config: { commentKinds: kinds }, ownSignatures }: Policy,
  inBurst: boolean,
): Pick<Story, "told" | "overtaken"> {
  const isWorthTelling = (finding: Finding): boolean => {
    const { explanation, band, upstream } = finding;
    if (request) return false;
    if (explanation?.fix) return band === "sure" && !inBurst ? kinds.explanations : band !== "silent" && kinds.leads;
    // Pointing elsewhere is a verdict on the whole issue: one foreign trace among other failures does not earn it.
    return kinds.redirects && verdict === "upstream" && finding === findings[0] && upstream !== null;
  };
  // Advice on a lesser error would pass for the answer to the main one.
  const tell = ([main, ...lesser]: readonly Finding[]): Finding[] =>
    main && isWorthTelling(main)
      ? [
          main,
          ...lesser.filter(
            (one) => isWorthTelling(one) && (ownSignatures.has(one.signature ?? "") || isApart(one, main)),
          ),
        ]
      : [];

  if (turn === "new-failure" && !cues.includes("pictured-trouble")) {
    const earlier = findings.filter(({ later }) => !later);
    // Where even the first log came in a reply, the findings cannot be split by when they appeared.
    const overtaken = tell(earlier.length > 0 ? earlier : findings.slice(1));
    return { told: tell(findings.filter((one) => one.later && !overtaken.includes(one))), overtaken };
  }
  if (turn === null || turn === "check-confirms") return { told: tell(findings), overtaken: [] };
  // Any other turn answers advice on the leading finding, whatever its band is now.
  return {
    told: [],
    overtaken: findings
      .slice(0, 1)
      .filter(({ explanation }) => explanation !== null && (kinds.explanations || kinds.leads)),
  };
}
