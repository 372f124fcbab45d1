import { readFileSync } from "node:fs";
import * as z from "zod";
import { advise } from "../../src/advice/advise.js";
import { GRADES } from "../../src/catalog/record.js";
import { readSettingsFiles } from "../../src/cli/input/settings-files.js";
import { createSettings, type Settings } from "../../src/config/settings.js";
import type { Weights } from "../../src/diagnose/blame/linear-model.js";
import { conclude } from "../../src/diagnose/diagnose.js";
import type { Diagnosis } from "../../src/diagnose/diagnosis.js";
import { type Examination, examine } from "../../src/diagnose/examine.js";
import { decodeText } from "../../src/input/decode.js";
import { InputError } from "../../src/input/error.js";
import { type Result, toResult } from "../../src/result/result.js";
import { offlineContext, submissionSchema, toReport } from "../../src/result/submission.js";

const rowSchema = submissionSchema.extend({
  id: z.union([z.string(), z.number()]).optional(),
  repo: z.string().nullish(),
  truth: z.enum(["environment", "usage", "code", "unclear", "none"]),
  root: z.union([z.array(z.string()), z.string().transform((one) => [one])]).nullish(),
  traced: z.boolean().nullish(),
});

const gradeSchema = z.object({ id: rowSchema.shape.id, grade: z.enum(GRADES).nullish() });

/** `grade` is that of the comment which the bot gives on this issue. */
export type Row = z.output<typeof rowSchema> & Pick<z.output<typeof gradeSchema>, "grade">;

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

function readLines<Value>(file: string, schema: z.ZodType<Value>): Value[] {
  return decodeText(readFileSync(file))
    .split("\n")
    .flatMap((line, at) => {
      if (line.trim() === "") return [];
      try {
        return [schema.parse({ id: `line ${at + 1}`, ...JSON.parse(line) })];
      } catch (error) {
        const reason = error instanceof z.ZodError ? z.prettifyError(error) : "not valid JSON";
        throw new InputError(file, at + 1, reason);
      }
    });
}

export async function readSamples(file: string, options: { config?: string; grades?: string }): Promise<Sample[]> {
  const files = await readSettingsFiles(options.config);
  const graded = options.grades ? readLines(options.grades, gradeSchema) : [];
  const grades = new Map(graded.map(({ id, grade }) => [String(id), grade]));
  const byRepo = new Map<Row["repo"], Settings>();
  return readLines(file, rowSchema).map((row) => {
    const settings = byRepo.get(row.repo) ?? createSettings({ ...files, repo: row.repo });
    byRepo.set(row.repo, settings);
    return toSample({ ...row, grade: grades.get(String(row.id)) }, settings);
  });
}

export function toSample(row: Row, settings: Settings): Sample {
  return { row, settings, examination: examine(toReport(row), settings.catalog, settings.project) };
}

export function judgeSample(sample: Sample, weights?: Weights): Judged {
  return judgeDiagnosis(sample, conclude(sample.examination, weights));
}

export function judgeDiagnosis({ row, settings, examination }: Sample, diagnosis: Diagnosis): Judged {
  return { row, result: toResult(diagnosis, advise(diagnosis, settings, offlineContext(examination.report))) };
}
