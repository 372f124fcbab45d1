import { advise } from "../advice/advise.js";
import { createSettings, type Settings } from "../config/settings.js";
import { acceptOpinion, type Source } from "../diagnose/consultation/accept.js";
import type { Answers, Consultation, TextQuestion } from "../diagnose/consultation/consultation.js";
import { type Opinion, opinionSchema } from "../diagnose/consultation/opinion.js";
import { prepareDiagnosis } from "../diagnose/diagnose.js";
import type { Report } from "../diagnose/diagnosis.js";
import { repositoryUrlOf } from "../diagnose/ownership/addresses.js";
import { type Result, toResult } from "./result.js";
import { offlineContext, type Submission, submissionSchema, toReport } from "./submission.js";

/** Diagnoses an issue and says what the bot would do. It fetches nothing. */
export function triage(
  submission: Submission,
  settings: Settings = createSettings(),
  opinion?: Opinion | null,
): Result {
  const report = checkedReport(submission, settings);
  const prepared = prepareDiagnosis(report, settings.catalog, settings.project);
  const answers =
    opinion && answersFrom(opinionSchema.parse(opinion), questionOn(report, settings, prepared), settings);
  const diagnosis = prepared(answers ? consultationWith(answers, settings) : undefined);
  const docs = settings.docs?.match(diagnosis, repositoryUrlOf(settings.project.repo));
  return toResult(diagnosis, advise(diagnosis, settings, { ...offlineContext(report), docs }));
}

/** @internal */
export function checkedReport(submission: Submission, { catalog }: Settings): Report {
  if (!catalog) throw new TypeError("settings must come from createSettings()");
  return toReport(submissionSchema.parse(submission));
}

/** The library takes one opinion of the report itself, so screenshots are not read. */
function consultationWith(answers: Answers, { config }: Settings): Consultation {
  return { policy: { ...config.model, screenshots: false }, answers };
}

/** The question that a library's caller puts to a model, with the sections of the docs that the answer may cite. */
interface Asked {
  readonly question: TextQuestion;
  readonly sources: readonly Source[];
}

/** @internal */
export function questionOn(
  report: Report,
  settings: Settings,
  prepared = prepareDiagnosis(report, settings.catalog, settings.project),
): Asked | null {
  const { config, docs, project } = settings;
  const diagnosis = prepared(consultationWith({}, settings));
  const question = diagnosis.answerUsage?.pending;
  if (question?.kind !== "diagnosis") return null;
  const sources =
    docs && config.model.sources.includes("docs")
      ? docs.sources(report.title, diagnosis, repositoryUrlOf(project.repo))
      : [];
  return { question, sources };
}

function answersFrom(opinion: Opinion, asked: Asked | null, { catalog, project, config }: Settings): Answers {
  if (!asked) return {};
  const { question, sources } = asked;
  return { [question.key]: acceptOpinion(opinion, question, { policy: config.model, catalog, project, sources }) };
}
