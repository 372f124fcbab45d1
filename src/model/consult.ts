// Diagnoses a report with a model: asks each question that the diagnosis lacks an answer to, until none is left.
import type { Settings } from "../config/settings.js";
import { acceptOpinion, acceptTranscript, type Source } from "../diagnose/consultation/accept.js";
import type { StoredAnswer } from "../diagnose/consultation/answer.js";
import type { Answers, PictureQuestion, TextQuestion } from "../diagnose/consultation/consultation.js";
import { type PreparedDiagnosis, prepareDiagnosis } from "../diagnose/diagnose.js";
import type { Diagnosis, Report } from "../diagnose/diagnosis.js";
import type { ModelClient } from "./client.js";
import { ModelError } from "./error.js";
import { opinionPrompt, transcriptPrompt } from "./prompts.js";

export interface ConsultOptions {
  readonly model: ModelClient;
  readonly settings: Settings;
  /** The answers that an earlier run stored. */
  readonly answers?: Answers | undefined;
  /** Decides whether one more question may be asked, after `asked` of them. By default every one may. */
  readonly mayAsk?: ((diagnosis: Diagnosis, asked: number) => Promise<boolean>) | undefined;
  readonly signal?: AbortSignal | undefined;
  /** Diagnoses somewhere else, such as on a worker thread. */
  readonly diagnose?: ((report: Report) => Promise<Diagnosis>) | undefined;
  /** Finds what the model may cite. It is called only when a question is about to be asked. */
  readonly findSources?: ((diagnosis: Diagnosis) => Promise<readonly Source[]>) | undefined;
  /** Gives those of the pictures that can be read, as data URLs. Without it, screenshots are not read. */
  readonly loadPictures?: ((addresses: readonly string[]) => Promise<readonly string[]>) | undefined;
}

export interface ConsultResult {
  readonly diagnosis: Diagnosis;
  /** How many questions were put to the model. */
  readonly asked: number;
  /** Why the last of them has no answer, or null. */
  readonly failure: ModelError | null;
}

export async function consult(report: Report, options: ConsultOptions): Promise<ConsultResult> {
  const { settings, mayAsk } = options;
  const { model: configured } = settings.config;
  const policy = { ...configured, screenshots: configured.screenshots && options.loadPictures !== undefined };
  const answers: Record<string, StoredAnswer> = { ...options.answers };
  let prepared: PreparedDiagnosis | undefined;
  const run = async (incomplete: boolean): Promise<Diagnosis> => {
    const consultation = { policy, answers, incomplete };
    if (options.diagnose) return options.diagnose({ ...report, consultation });
    prepared ??= prepareDiagnosis(report, settings.catalog, settings.project);
    return prepared(consultation);
  };

  for (let asked = 0; ; asked++) {
    const diagnosis = await run(false);
    const question = diagnosis.answerUsage?.pending;
    if (!question) return { diagnosis, asked, failure: null };
    if (mayAsk && !(await mayAsk(diagnosis, asked))) return { diagnosis: await run(true), asked, failure: null };
    try {
      answers[question.key] = await (question.kind === "transcript"
        ? transcribe(question, options)
        : opine(question, diagnosis, options));
    } catch (error) {
      if (!(error instanceof ModelError)) throw error;
      return { diagnosis: await run(true), asked: asked + 1, failure: error };
    }
  }
}

async function opine(question: TextQuestion, diagnosis: Diagnosis, options: ConsultOptions): Promise<StoredAnswer> {
  const { model, settings, signal, findSources } = options;
  const { catalog, project, config } = settings;
  const sources = (await findSources?.(diagnosis)) ?? [];
  const opinion = await model.send(opinionPrompt(question, sources), signal);
  return acceptOpinion(opinion, question, { policy: config.model, catalog, project, sources, modelName: model.name });
}

async function transcribe(
  question: PictureQuestion,
  { model, signal, loadPictures }: ConsultOptions,
): Promise<StoredAnswer> {
  const pictures = (await loadPictures?.(question.pictures)) ?? [];
  try {
    const answer = pictures.length > 0 ? await model.send(transcriptPrompt(pictures), signal) : null;
    return acceptTranscript(answer?.transcript ?? "");
  } catch (error) {
    // A server that refuses pictures would refuse them again. An empty transcript leads to the usual request for text.
    if (error instanceof ModelError && error.fault === "answer") return acceptTranscript("");
    throw error;
  }
}
