import { readFileSync } from "node:fs";
import * as z from "zod";
import { advise } from "../../src/advice/advise.js";
import { readSettingsFiles } from "../../src/cli/input/settings-files.js";
import { createSettings, type Settings } from "../../src/config/settings.js";
import type { Weights } from "../../src/diagnose/blame/linear-model.js";
import { conclude } from "../../src/diagnose/diagnose.js";
import type { Diagnosis } from "../../src/diagnose/diagnosis.js";
import { type Examination, examine } from "../../src/diagnose/examine.js";
import { decodeText } from "../../src/input/decode.js";
import { InputError } from "../../src/input/error.js";
import { type Result, toResult } from "../../src/result/result.js";
import { offlineContext, submissionSchema, toReport } from "../../src/result/triage.js";

const rowSchema = submissionSchema.extend({
  id: z.union([z.string(), z.number()]).optional(),
  repo: z.string().nullish(),
  truth: z.enum(["environment", "usage", "code", "unclear", "none"]),
  root: z.union([z.array(z.string()), z.string().transform((one) => [one])]).nullish(),
  traced: z.boolean().nullish(),
});

export type Row = z.output<typeof rowSchema>;

/** A labelled issue, read once so that it can be judged many ways. */
export interface Sample {
  readonly row: Row;
  readonly settings: Settings;
  readonly examination: Examination;
}

export interface Judged {
  readonly row: Row;
  readonly result: Result;
}

function readRows(file: string): Row[] {
  return decodeText(readFileSync(file))
    .split("\n")
    .flatMap((line, at) => {
      if (line.trim() === "") return [];
      try {
        const row = rowSchema.parse(JSON.parse(line));
        return [{ ...row, id: row.id ?? `line ${at + 1}` }];
      } catch (error) {
        const reason = error instanceof z.ZodError ? z.prettifyError(error) : "not valid JSON";
        throw new InputError(file, at + 1, reason);
      }
    });
}

export async function readSamples(file: string, config?: string): Promise<Sample[]> {
  const files = await readSettingsFiles(config);
  const byRepo = new Map<Row["repo"], Settings>();
  return readRows(file).map((row) => {
    const settings = byRepo.get(row.repo) ?? createSettings({ ...files, repo: row.repo });
    byRepo.set(row.repo, settings);
    return { row, settings, examination: examine(toReport(row), settings.catalog, settings.project) };
  });
}

export function judgeSample(sample: Sample, weights?: Weights): Judged {
  return judgeDiagnosis(sample, conclude(sample.examination, weights));
}

export function judgeDiagnosis({ row, settings, examination }: Sample, diagnosis: Diagnosis): Judged {
  return { row, result: toResult(diagnosis, advise(diagnosis, settings, offlineContext(examination.report))) };
}
