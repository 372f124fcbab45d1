import type { Catalog } from "../catalog/catalog.js";
import { because } from "../reasons/reason.js";
import { WEIGHTS, type Weights } from "./blame/linear-model.js";
import { type AnswerLookup, type Consultation, createAnswerLookup } from "./consultation/consultation.js";
import { readScreenshots, withTranscripts } from "./consultation/screenshots.js";
import type { Diagnosis, Finding, Project, Report, Verdict } from "./diagnosis.js";
import { type Examination, examine } from "./examine.js";
import { judge } from "./judge.js";
import { reasonToKeepOpen } from "./keep-open.js";
import { findNeeds } from "./needs.js";
import { readContents } from "./report/contents.js";

/** What failed in a report, whose fault that is, and what the evidence allows the bot to say. */
export function diagnose(report: Report, catalog: Catalog, project: Project): Diagnosis {
  return prepareDiagnosis(report, catalog, project)(report.consultation);
}

/** Diagnoses one report with the answers of a model, or with none. */
export type PreparedDiagnosis = (consultation?: Consultation) => Diagnosis;

/** Reads the report once, which is most of the work, so that it can be judged again with each new answer. */
export function prepareDiagnosis(report: Report, catalog: Catalog, project: Project): PreparedDiagnosis {
  const examination = examine(report, catalog, project);
  return (consultation) => {
    if (!consultation) return conclude(examination);
    const lookup = createAnswerLookup(consultation);
    const transcripts = readScreenshots(examination, lookup);
    if (transcripts.size === 0) return conclude(examination, WEIGHTS, lookup);
    const read = examine(withTranscripts(report, transcripts), catalog, project);
    const secrets = new Set([
      ...read.secrets,
      ...[...transcripts.values()].flatMap((transcript) => transcript.secrets),
    ]);
    return conclude({ ...read, secrets: [...secrets] }, WEIGHTS, lookup);
  };
}

/** The second half of `diagnose`. It is cheap, so calibration can repeat it with other weights. */
export function conclude(examination: Examination, weights: Weights = WEIGHTS, lookup?: AnswerLookup): Diagnosis {
  const { isFeatureRequest, secrets, unread, facts } = examination;
  const judgement = judge(examination, weights, lookup);
  const { findings, turn, cues, traced, unconfirmed, secondRemedy, answer } = judgement;
  const { needs, question, questionByModel } = findNeeds(examination, judgement);
  const incomplete = lookup?.incomplete;
  const byModel = answer !== undefined && !lookup?.policy.withholdOnly;
  return {
    verdict: verdictOfIssue(findings),
    findings,
    cues,
    traced,
    isFeatureRequest,
    turn,
    secondRemedy,
    needs,
    question,
    questionByModel,
    secrets,
    unread,
    facts,
    contents: readContents(examination, findings.length + needs.length > 0),
    keepOpen: reasonToKeepOpen({ findings, cues, turn, unread, unconfirmed, incomplete, byModel }),
    usedModel: answer !== undefined,
    modelName: answer?.model ?? null,
    answerUsage: lookup?.usage() ?? null,
    reasons: [
      ...(isFeatureRequest ? [because("nothing-explained")] : []),
      ...(findings.length === 0 ? [because(unread.length > 0 ? "partly-read" : "no-failure")] : judgement.reasons),
      ...(turn === "new-failure" ? [because("new-failure")] : []),
    ],
  };
}

/** A failure of the project's own outweighs one that is explained, so that the issue is not written off with it. */
function verdictOfIssue(findings: readonly Finding[]): Verdict {
  const [first] = findings;
  if (!first) return "none";
  // A stray line further down the opening report cannot settle a first failure that nothing ties to the project.
  const isUnplaced = first.verdict === "unknown" && first.band === "silent" && first.ownership !== "project";
  const counted = isUnplaced ? findings.filter(({ later }) => later) : findings;
  return counted.some(({ verdict }) => verdict === "project") ? "project" : first.verdict;
}
