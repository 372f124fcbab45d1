import type { Catalog } from "../catalog/catalog.js";
import { because } from "../reasons/reason.js";
import { WEIGHTS, type Weights } from "./blame/estimate.js";
import type { Consultation, Diagnosis, Finding, Opinion, Project, Report, Verdict } from "./diagnosis.js";
import { type Examination, examine } from "./examine.js";
import { judge } from "./judge.js";
import { reasonToKeepOpen } from "./keep-open.js";
import { digestReport } from "./model/digest.js";
import { findNeeds } from "./needs.js";
import { readContents } from "./report/contents.js";

function verdictOf(findings: readonly Finding[]): Verdict {
  return findings.some(({ verdict }) => verdict === "project") ? "project" : (findings[0]?.verdict ?? "none");
}

/** What failed in a report, whose fault that is, and what the evidence allows. */
export function diagnose(report: Report, catalog: Catalog, project: Project): Diagnosis {
  const examination = examine(report, catalog, project);
  const diagnosis = conclude(examination);
  return report.wantsDigest ? { ...diagnosis, digest: digestReport(examination) } : diagnosis;
}

/** The same examination, to be concluded with an opinion if there is one. */
export function withOpinion(
  examination: Examination,
  opinion: Opinion | null | undefined,
  trust: Omit<Consultation, "opinion">,
): Examination {
  if (!opinion) return examination;
  return { ...examination, report: { ...examination.report, consultation: { ...trust, opinion } } };
}

/** The second half of `diagnose`, which is cheap to repeat with other weights or with an opinion. */
export function conclude(examination: Examination, weights: Weights = WEIGHTS): Diagnosis {
  const { request, secrets, unread, facts } = examination;
  const judgement = judge(examination, weights);
  const { findings, turn, cues, traced } = judgement;
  const needs = request || traced || unread.length > 0 ? [] : findNeeds(examination, judgement);
  return {
    verdict: verdictOf(findings),
    ...{ findings, cues, traced, request, turn, secrets, unread, facts },
    needs,
    keepOpen: reasonToKeepOpen({ findings, cues, turn, unread }),
    contents: readContents(examination, findings.length + needs.length > 0),
    question: needs.includes("question") ? (judgement.lead?.question?.text ?? null) : null,
    consulted: findings.length > 0 && examination.report.consultation !== undefined,
    reasons: [
      ...(request ? [because("nothing-explained")] : []),
      ...(findings.length === 0 ? [because(unread.length > 0 ? "partly-read" : "no-failure")] : judgement.reasons),
      ...(turn === "new-failure" ? [because("new-failure")] : []),
    ],
  };
}
