// Scores the engine on labelled issues. docs/accuracy.md defines the file and the figures.
import { parseArgs } from "node:util";
import { askingAloud, openModel } from "../../src/cli/model.js";
import { type BatchModel, forBatch, mapFewAtOnce } from "../../src/model/batch.js";
import { figureLines } from "./figures.js";
import { type Judged, judgeDiagnosis, judgeSample, readSamples, type Sample } from "./rows.js";
import { ruleLines } from "./rules.js";
import { run } from "./run.js";

const USAGE =
  "usage: npm run accuracy -- FILE [--config FILE] [--misses FIGURE] [--rules | --model-url URL --model NAME]";

await run(async () => {
  const text = { type: "string" } as const;
  const options = { config: text, misses: text, rules: { type: "boolean" }, "model-url": text, model: text } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const [file] = positionals;
  const server = await openModel({ modelUrl: values["model-url"], model: values.model }, process.env);
  if (!file || positionals.length > 1 || (server && values.rules)) throw new Error(USAGE);
  const samples = await readSamples(file, values.config);
  if (values.rules) return ruleLines(samples);
  const unaided = samples.map((sample) => judgeSample(sample));
  if (!server) return figureLines([unaided], values.misses);
  const model = forBatch(server);
  const figures = figureLines([unaided, await judgeWith(model, samples)], values.misses);
  return [`${"".padEnd(19)}${"without".padEnd(20)}with the model`, ...figures, model.tally()];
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
