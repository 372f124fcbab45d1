import { advise } from "../advice/advise.js";
import { createSettings, type Settings } from "../config/settings.js";
import { acceptOpinion, type Source } from "../diagnose/consultation/accept.js";
import type { Answers, TextQuestion } from "../diagnose/consultation/consultation.js";
import { type Opinion, opinionSchema } from "../diagnose/consultation/opinion.js";
import { diagnose } from "../diagnose/diagnose.js";
import type { Diagnosis, Report } from "../diagnose/diagnosis.js";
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
  const answers = opinion ? answersFrom(opinionSchema.parse(opinion), report, settings) : null;
  const diagnosis = diagnoseWith(answers, report, settings);
  const docs = settings.docs?.match(diagnosis, repositoryUrlOf(settings.project.repo));
  return toResult(diagnosis, advise(diagnosis, settings, { ...offlineContext(report), docs }));
}

export function checkedReport(submission: Submission, { catalog }: Settings): Report {
  if (!catalog) throw new TypeError("settings must come from createSettings()");
  return toReport(submissionSchema.parse(submission));
}

/** The library takes one opinion of the report itself, so screenshots are not read. */
function diagnoseWith(answers: Answers | null, report: Report, { catalog, project, config }: Settings): Diagnosis {
  const consultation = answers ? { policy: { ...config.model, screenshots: false }, answers } : undefined;
  return diagnose({ ...report, consultation }, catalog, project);
}

/** The question that a library's caller puts to a model, with the sections of the docs that the answer may cite. */
export function questionOn(report: Report, settings: Settings): { question: TextQuestion; sources: Source[] } | null {
  const { config, docs, project } = settings;
  const diagnosis = diagnoseWith({}, report, settings);
  const question = diagnosis.answerUsage?.pending;
  if (question?.kind !== "diagnosis") return null;
  const sources =
    docs && config.model.sources.includes("docs")
      ? docs.sources(report.title, diagnosis, repositoryUrlOf(project.repo))
      : [];
  return { question, sources };
}

function answersFrom(opinion: Opinion, report: Report, settings: Settings): Answers {
  const { catalog, project, config } = settings;
  const { question, sources } = questionOn(report, settings) ?? {};
  return question
    ? { [question.key]: acceptOpinion(opinion, question, { policy: config.model, catalog, project, sources }) }
    : {};
}
