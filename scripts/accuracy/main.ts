// Scores the engine on labelled issues. docs/accuracy.md defines the file and the figures.

import { parseArgs } from "node:util";
import { askingAloud, openModel } from "../../src/cli/model.js";
import { type BatchModel, forBatch, mapFewAtOnce } from "../../src/model/batch.js";
import { figureLines } from "./figures.js";
import { columnSchema, publish } from "./publish.js";
import { type Judged, judgeDiagnosis, judgeSample, readSamples, type Sample } from "./rows.js";
import { ruleLines } from "./rules.js";
import { run } from "./run.js";

const USAGE = `usage: npm run accuracy -- FILE [--config FILE] [--grades FILE] [--misses FIGURE] [--publish COLUMN]
       [--rules | --model-url URL --model NAME]`;

await run(async () => {
  const text = { type: "string" } as const;
  const { values, positionals } = parseArgs({
    options: {
      config: text,
      grades: text,
      misses: text,
      publish: text,
      rules: { type: "boolean" },
      "model-url": text,
      model: text,
    },
    allowPositionals: true,
  });
  const [file] = positionals;
  const column = columnSchema.optional().parse(values.publish);
  const server = await openModel({ modelUrl: values["model-url"], model: values.model }, process.env);
  if (!file || positionals.length > 1 || (server && values.rules)) throw new Error(USAGE);
  const samples = await readSamples(file, values);
  if (values.rules) return ruleLines(samples);
  const model = server && forBatch(server);
  const judged = model ? await judgeWith(model, samples) : samples.map((sample) => judgeSample(sample));
  if (column) publish(column, judged);
  if (!model) return figureLines([judged], values.misses);
  // The grades are of the comments that the model led to.
  const unaided = samples.map((sample) => judgeSample({ ...sample, row: { ...sample.row, grade: null } }));
  const heading = `${"".padEnd(19)}${"without".padEnd(20)}with the model`;
  return [heading, ...figureLines([unaided, judged], values.misses), model.tally()];
});

async function judgeWith(model: BatchModel, samples: readonly Sample[]): Promise<Judged[]> {
  const ask = askingAloud(model, console.error);
  const judge = async (sample: Sample): Promise<Judged> => {
    const { settings, examination } = sample;
    return judgeDiagnosis(sample, await ask(examination.report, { settings }));
  };
  const all: Judged[] = [];
  for await (const one of mapFewAtOnce(samples, judge)) all.push(one);
  return all;
}
