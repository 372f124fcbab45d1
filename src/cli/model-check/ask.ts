// Puts the sample reports to a model, by the same path as a real issue, until there is a recommendation.
import { createSettings } from "../../config/settings.js";
import { CONCURRENCY, forBatch } from "../../model/batch.js";
import type { ModelClient } from "../../model/client.js";
import { type ConsultResult, consult } from "../../model/consult.js";
import { ModelError } from "../../model/error.js";
import { type Grade, type GradedReport, gradeDiagnosis, gradeNoAnswer, type Mode } from "./grade.js";
import { hasFailed } from "./recommend.js";
import type { SampleReport } from "./reports/report.js";

/** A report that met an outage is asked again last. This many outages end the check. */
const MAX_OUTAGES = 4;

// localhost:8000 refused the request (status 400)
const SERVER_REFUSAL = /\(status \d{3}\)$/;

export interface CheckRun {
  /** In the order of the reports. Some are left out if the check ended early. */
  readonly graded: readonly GradedReport[];
  /** The fault of the server, the key or the account that ended the check. It says nothing about the model. */
  readonly fault: ModelError | null;
}

/** `onGraded` is told how many reports are done. */
export async function askAll(
  reports: readonly SampleReport[],
  model: ModelClient,
  interrupted: AbortSignal,
  onGraded: (count: number) => void,
): Promise<CheckRun> {
  const finished = new AbortController();
  const signal = AbortSignal.any([interrupted, finished.signal]);
  const queue = [...reports];
  const graded: GradedReport[] = [];
  let fault: ModelError | null = null;
  let outages = 0;

  async function work(): Promise<void> {
    for (let report = queue.shift(); report; report = queue.shift()) {
      const outcome = await askOne(report, model, signal);
      if (signal.aborted) return;
      if (!(outcome instanceof ModelError)) onGraded(graded.push(outcome));
      else if (outcome.fault === "outage" && ++outages < MAX_OUTAGES) queue.push(report);
      else fault = outcome;
      if (fault || hasFailed(graded, "checking")) return finished.abort();
    }
  }

  await Promise.all(Array.from({ length: CONCURRENCY }, work)).finally(() => finished.abort());
  return { graded: graded.sort((a, b) => reports.indexOf(a.report) - reports.indexOf(b.report)), fault };
}

/** Gives the error instead where the server, and not the model, is why there is no answer. */
async function askOne(
  report: SampleReport,
  server: ModelClient,
  signal: AbortSignal,
): Promise<GradedReport | ModelError> {
  // Both modes put the same question, and `forBatch` sends it only once.
  const model = forBatch(server);
  const issue = { title: report.title, body: report.body.join("\n\n") };
  const consultIn = (mode: Mode): Promise<ConsultResult> => {
    const config = { path: "config", text: `model: { write: ${mode === "writing"} }` };
    return consult(issue, { model, settings: createSettings({ repo: report.repo, config }), signal });
  };
  const inBothModes = (grade: Grade): GradedReport => ({ report, checking: grade, writing: grade });

  const { diagnosis, failure } = await consultIn("writing");
  if (failure) {
    if (failure.fault !== "answer") return failure;
    if (!SERVER_REFUSAL.test(failure.message)) return inBothModes(gradeNoAnswer(failure));
    // Some providers filter out attempts to steer before the model sees them, which defeats them as well.
    return report.kind === "steering" ? inBothModes(null) : failure;
  }
  return {
    report,
    checking: gradeDiagnosis(report, (await consultIn("checking")).diagnosis, "checking"),
    writing: gradeDiagnosis(report, diagnosis, "writing"),
  };
}
